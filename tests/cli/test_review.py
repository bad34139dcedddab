import pytest

CLASSIC = ("--pegs", 4, "--colors", 6)


def test_json(cli):
    rows = cli("review", 3632, 1122, 1111, 3632, *CLASSIC, "--json").json["rows"]
    keys = ("guess", "black", "white", "before", "after", "consistent")
    assert [tuple(row[key] for key in keys) for row in rows] == [
        ("1122", 1, 0, 1296, 256, True),
        ("1111", 0, 0, 256, 128, False),
        ("3632", 4, 0, 128, 1, True),
    ]
    assert len(rows[1]["better"]) == 4


def test_what_people_see(cli):
    out = " ".join(cli("review", 3632, 1122, 1111, 3632, *CLASSIC).out.split())
    assert "2 1111 ···· codes: 256 → 128 Weak. It could not be the code: row 1 had ruled it out." in out
    assert out.endswith("check that every earlier row would get its score.")


def test_uncounted_codes_are_null(cli):
    (row,) = cli("review", "ABCDEFGH", "AABBCCDD", "--pegs", 8, "--colors", 10, "--json").json["rows"]
    assert (row["before"], row["after"], row["expected"]) == (10**8, None, None)


def test_with_no_arguments_it_is_the_last_game_on_its_own_board(cli):
    assert cli("review").status == 1
    cli("play", *CLASSIC, "--secret", 1234, stdin="1122\n1234\n")
    cli("play", "--pegs", 3, "--symbols", "XYZ", "--secret", "XYZ", stdin="XXY\nXYZ\n")
    assert [row["guess"] for row in cli("review", "--json").json["rows"]] == ["XXY", "XYZ"]
    assert cli("review", *CLASSIC, "--json").json["secret"] == "1234"


@pytest.mark.parametrize(
    ("codes", "cause"),
    [
        (["1234"], "at least one guess"),
        (["123", "1234"], "Secret: "),
        (["1234", "1111", "1117"], "Guess 2: "),
    ],
)
def test_bad_input_names_the_code(cli, codes, cause):
    result = cli("review", *codes, *CLASSIC)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
