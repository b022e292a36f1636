def test_a_click_adds_to_the_total_and_random_says_why_it_replied(student):
    page = student.window.open_game("race-to-ten")
    student.click("+2")
    student.sees("pure luck")
    assert page.board.total.text() in ("3", "4")
