from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class Field(TextChoices):
    """What a column can hold. A value is the name of Person's attribute, where there is just one."""

    NAME = "name", _("Whole name")
    GIVEN_NAME = "given_name", _("First name")
    FAMILY_NAME = "family_name", _("Family name")
    TABLE_NAME = "table_name", _("Name at the table")
    PHONE = "phone", _("Phone")
    EMAIL = "email", _("E-mail")
    ADDRESS = "address", _("Whole address")
    STREET = "street", _("Street address")
    POSTCODE = "postcode", _("Postcode")
    CITY = "city", _("Postal town")
    POSTCODE_AND_CITY = "postcode_and_city", _("Postcode and town")
    COUNTRY = "country", _("Country")
    MUNICIPALITY = "municipality", _("Home municipality")
    BORN = "born", _("Date of birth")
    BIRTH_DAY = "birth_day", _("Birthday’s day")
    BIRTH_MONTH = "birth_month", _("Birthday’s month")
    NUMBER = "number", _("Member number")
    STATUS = "status", _("Standing in the club")
    JOINED = "joined", _("Joined on")
    LEFT = "left", _("Left on")
    DIED = "died", _("Deceased")
    NEXT_OF_KIN = "next_of_kin", _("Next of kin")
    NOTES = "notes", _("Notes")
    PUBLIC_ID = "public_id", _("Korttikerho ID")


NAME_FIELDS = frozenset({Field.NAME, Field.GIVEN_NAME, Field.FAMILY_NAME, Field.TABLE_NAME})
# These are read into the others.
_PASSING = (Field.NAME, Field.ADDRESS, Field.POSTCODE_AND_CITY, Field.BIRTH_DAY, Field.BIRTH_MONTH, Field.DIED)
STORED_FIELDS = tuple(field for field in Field if field not in _PASSING)
DATE_FIELDS = (Field.BORN, Field.JOINED, Field.LEFT)
