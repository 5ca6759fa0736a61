from dataclasses import replace

from scoring import read_log, write_log


def test_writing_is_canonical_and_names_every_rule():
    log = read_log("peli=skippo\npelaajat=Aino,Eino\nvoittaja=eino\npöytä=2\nEINO: käsi w->k1; käsi 9 > p4\nkeskeytys")
    assert write_log(log) == (
        "format = 1\ngame = skip-bo\ntable = 2\nplayers = Aino, Eino\nstock = 30\nwinner = Eino\n\n"
        "Eino: hand SB > b1\nEino: hand 9 > d4\nstop\n"
    )


def test_names_are_made_legal_and_unique():
    log = replace(read_log("game=skip-bo\nplayers=A,B,C,D"), players=("Aino #1", "aino\n1", "=", "Aino 1 2"))
    assert read_log(write_log(log)).players == ("Aino 1", "aino 1 2", "?", "Aino 1 2 2")


def test_a_remark_cannot_add_lines():
    log = replace(read_log("game=skip-bo\nplayers=A,B"), remarks={"note": "fine\nstock = 1 # really"})
    assert read_log(write_log(log)).remarks == {"note": "fine stock = 1 really"}
