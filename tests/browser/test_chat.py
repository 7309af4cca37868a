"""A student's conversation, on a phone."""

from playwright.sync_api import expect

from tests.browser.student import Chat, enrol


def test_joins_answers_reloads_and_sees_the_history(new_page, classroom, axe):
    ana, page = enrol(classroom, "Ana"), new_page(phone=True)
    page.goto(f"/?class={classroom.code}")
    expect(page.get_by_label("Class code")).to_have_value(classroom.code)
    assert axe(page) == []
    page.get_by_label("Your own code").fill(f" {ana.personal_code[:3].lower()} {ana.personal_code[3:]}")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("banner")).to_contain_text("Ana")
    expect(page.get_by_text("The tutor is a computer program. Your teacher can read")).to_be_in_viewport()

    chat = Chat(page).pick("neg_add_1")
    replies = [chat.say(message) for message in ("-8", "adding", "2")]
    expect(page.locator("#solved")).to_be_visible()
    page.reload()

    expect(chat.sent).to_have_text(["-8", "adding", "2"])
    expect(chat.replies).to_have_text(replies)
    expect(page.locator(".verdict:visible")).to_have_text(["Not yet", "Good step", "Correct!"])
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
