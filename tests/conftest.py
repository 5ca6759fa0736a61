from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.register_profile("long", deadline=None, max_examples=5000)
settings.load_profile("seeded")
