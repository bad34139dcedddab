"""The assistant for a real board."""

import pytest
from playwright.sync_api import expect


def paste(player, text):
    player.page.get_by_label("One a line").fill(text)
    player.press("Read them")


@pytest.mark.parametrize("hand", ["touch", "keyboard"])
def test_entering_a_row_and_changing_it(visit, hand):
    player = visit(hand).open("#assistant")
    player.play("12345")
    player.answer(0, 0)
    expect(player.title).to_have_text(f"{3**5} codes still fit")
    expect(player.page.locator(".sentences")).to_contain_text("red")
    player.press("Correct row 1: 0 black, 0 white")
    player.answer(0, 5)
    expect(player.title).to_have_text("44 codes still fit")  # The derangements of five.
    advice = player.pegs(".advice")
    player.use(player.page.locator(".advice"))
    assert player.pegs(".row.current") == advice
    assert player.reload().rows == [("12345", 0, 5)]


def test_suspect_rows_light_up_and_can_be_corrected(visit):
    player = visit().open("#assistant")
    paste(player, "12345=0,5\n66666 0 0\n54132: 1 white")
    expect(player.line).to_have_text("The slip is in row 1 or 3.")
    expect(player.page.locator(".suspect .number")).to_have_text(["1", "3"])
    player.press("Change row 3 to 5 black, 0 white")
    expect(player.title).to_have_text("Solved!")
    player.use(player.page.get_by_role("button", name="Change row 2:"))
    player.press("Delete")
    assert player.rows == [("12345", 0, 5), ("54132", 5, 0)]


def test_a_paste_that_cannot_be_read_loses_nothing(visit):
    player = visit().open("#assistant")
    paste(player, "11223 1 2")
    paste(player, "11223 1 2\n<b>9</b> 0 0")
    expect(player.line).to_contain_text("Line 2")
    player.forgive("status of 4")
    assert player.rows == [("11223", 1, 2)]
    expect(player.page.get_by_label("One a line")).to_have_value("11223 1 2\n<b>9</b> 0 0")


def test_a_puzzle_of_digits_with_black_counts_only(visit):
    player = visit().open("#assistant")
    player.find("Colours", "combobox").select_option("10")
    player.settle().switch("Only black")
    paste(player.settle(), "90342=2\n70794=0\n39458=2\n34109=1\n51545=2\n12531=1")
    expect(player.title).to_have_text("Only 1 code still fits")
    assert player.pegs(".advice") == "39542"


def test_the_users_own_symbols(visit):
    player = visit().open("#assistant")
    player.find("Pegs", "combobox").select_option("4")
    player.settle().write("Your own symbols", "RGBYOP")
    player.page.keyboard.press("Enter")
    paste(player.settle(), "RRGG 1 0")
    expect(player.title).to_have_text("256 codes still fit")
    assert player.rows == [("RRGG", 1, 0)]
