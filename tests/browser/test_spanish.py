"""A student who reads Spanish, on a phone."""

import re

from playwright.sync_api import expect

from problems.models import Problem
from sessions_app.models import Assignment
from tests.browser.student import Chat, enrol

ENGLISH = re.compile(r"\b(?:the|what|your?|is|and|hint|send|problems?|skills?)\b", re.IGNORECASE)


def test_joins_errs_takes_a_step_and_solves_in_spanish(new_page, classroom, axe):
    ana, page = enrol(classroom, "Ana"), new_page(phone=True)
    page.goto(f"/?class={classroom.code}&language=es")
    page.get_by_label("Tu código").fill(ana.personal_code)
    page.get_by_role("button", name="Empezar").click()
    expect(page.locator("#who")).to_have_text("Ana")
    expect(page.get_by_text("El tutor es un programa informático.")).to_be_in_viewport()

    chat = Chat(page).pick("word_neg_1")
    expect(page.locator("#problem-text")).to_contain_text("¿Cuál es la nueva temperatura?")
    assert chat.say("7").endswith("¿el termómetro sube o baja?")
    chat.say("baja")
    chat.say("menos tres")

    expect(page.locator(".verdict:visible")).to_have_text(["Todavía no", "Buen paso", "¡Correcto!"])
    assert ENGLISH.findall(page.locator("body").inner_text()) == []
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    chat.open_shelf()
    page.get_by_text("Mis habilidades").click()
    expect(page.locator("#skills").get_by_text("Sumar y restar números naturales")).to_be_visible()
    assert ENGLISH.findall(page.locator("body").inner_text()) == []


def test_the_keypad_has_a_decimal_comma(new_page, classroom):
    problem = Problem.objects.create(slug="coma", text="¿Cuánto es 1,2 + 0,3?", correct_answer="1,5", language="es")
    Assignment.objects.create(classroom=classroom, problem=problem)
    page = new_page(phone=True, locale="es")
    chat = Chat.sign_in(page, enrol(classroom, "Ana")).pick(problem.slug)

    page.get_by_role("button", name="Teclado matemático").tap()
    for key in ("1", "coma decimal", "5"):
        page.locator("#keypad").get_by_role("button", name=key, exact=True).tap()
    expect(page.locator("#message")).to_have_value("1,5")
    chat.reply_to(page.get_by_role("button", name="Enviar").tap)
    expect(page.locator("#solved")).to_have_text("¡Resuelto!")
