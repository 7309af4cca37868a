"""Reading a polynomial: its terms, coefficients, degree and name."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.polynomial import degree
from problems.maths.topics.expressions.terms import letter_part, split, terms_of, tidied
from problems.maths.working.drafts import Draft, Route, Term, ask, decimal, shown

_NAMES = (Term.MONOMIAL, Term.BINOMIAL, Term.TRINOMIAL)


def _finished(*steps: Draft) -> Iterator[Route]:
    yield Route(steps, steps[-1].reason)


def _leading_term(line: t.Node) -> Draft:
    terms = terms_of(tidied(line))
    question = _("Which term of {line} has the highest power?")
    if len(t.variables(line)) > 1:
        question = _("Add up the exponents in each term of {line}. Which term has the biggest total?")
    nudge = _(
        "The terms are {terms}. A letter with no exponent counts once. Which term has the most letters multiplied?"
    )
    return ask(
        "leading_term",
        question,
        nudge,
        _("{answer} has the highest power."),
        terms[0],
        accepts=[t.unsigned(terms[0]), letter_part(split(terms[0])[1])],
        line=line,
        terms=", ".join(map(shown, terms_of(line))),
    ).because(
        _(
            "The term with the highest power is the leading term. It sets the degree, holds the leading coefficient "
            "and comes first in standard form, wherever it is written."
        )
    )


def degree_of(line: t.Node) -> Iterator[Route]:
    term = terms_of(tidied(line))[0]
    letters = split(term)[1]
    first = _leading_term(line) if len(terms_of(line)) > 1 else _has_letters(line)
    spelled = " × ".join(name for name, power in letters for _count in range(power))
    last = ask(
        "degree",
        _("The degree counts the letters that are multiplied in {term}. So what is the degree?"),
        _("The letter part is {spelled}. How many letters is that?")
        if letters
        else _("How many letters are in {term}?"),
        _("The degree of {line} is {answer}."),
        degree(letters),
        term=term,
        spelled=spelled,
        line=line,
    ).because(
        _(
            "The degree tells how high the powers of a polynomial go. An exponent counts copies of a letter, so the "
            "exponents in {term} hold the count we need."
        )
    )
    return _finished(first, last)


def _has_letters(term: t.Node) -> Draft:
    return ask(
        "number_in_degree",
        _("The degree is about exponents on letters. Does the number {size} change the degree?"),
        _("Is {size} an exponent on a letter?"),
        _("Only the letters and their exponents count."),
        Term.NO,
        size=split(term)[0],
    ).because(
        _(
            "A term can hold different kinds of numbers. Exponents count how many letters are multiplied, while a "
            "coefficient only scales the term, so we need to tell them apart."
        )
    )


def _coefficient(term: t.Node) -> Draft:
    return ask(
        "coefficient",
        _("The coefficient is the number that multiplies the letters, with its sign. What is it in {term}?"),
        _("What do you multiply {letters} by to get {term}?"),
        _("The coefficient in {term} is {answer}."),
        decimal(split(term)[0]),
        term=term,
        letters=letter_part(split(term)[1]),
    ).because(
        _(
            "The coefficient tells how many groups of {letters} the term has. The sign belongs to it, because it "
            "shows whether they are added or taken away."
        )
    )


def leading_coefficient(line: t.Node) -> Iterator[Route]:
    return _finished(_leading_term(line), _coefficient(terms_of(tidied(line))[0]))


def coefficient(line: t.Node, letters: t.Node) -> Iterator[Route]:
    for term in terms_of(tidied(line)):
        if split(term)[1] == split(letters)[1]:
            finding = ask(
                "term_with",
                _("Which term of {line} has just {letters} as its letter part?"),
                _("The terms are {terms}. Which one ends in {letters}?"),
                _("The {letters} term is {answer}."),
                term,
                accepts=[t.unsigned(term)],
                line=line,
                letters=letters,
                terms=", ".join(map(shown, terms_of(line))),
            ).because(
                _(
                    "Each term has its own coefficient. Finding the {letters} term first makes sure we read the right "
                    "number."
                )
            )
            yield from _finished(_hiding(term) if len(terms_of(line)) == 1 else finding, _coefficient(term))


def _hiding(term: t.Node) -> Draft:
    return ask(
        "letter_part",
        _("A term has a number part and a letter part. What is the letter part of {term}?"),
        _("Cover up the number in {term}. What is left?"),
        _("The letter part is {answer}."),
        letter_part(split(term)[1]),
        term=term,
    ).because(
        _("A term is a number times its letters. Once we set the letters aside, what is left is the coefficient.")
    )


def _first_term(line: t.Node) -> Draft:
    return ask(
        "first_term",
        _("Terms are the parts between the + and - signs. What is the first term of {line}?"),
        _("Read {line} from the left, and stop at the next + or - sign. What have you read?"),
        _("The first term is {answer}."),
        terms_of(line)[0],
        line=line,
    ).because(
        _(
            "Numbers and letters that are multiplied together make a single term. Seeing where the first term ends "
            "shows us what to count."
        )
    )


def _counting(line: t.Node) -> Draft:
    return ask(
        "count_terms",
        _("How many terms does {line} have?"),
        _("Count these: {terms}. How many are there?"),
        _("The number of terms is {answer}."),
        len(terms_of(line)),
        line=line,
        terms=", ".join(map(shown, terms_of(line))),
    ).because(
        _(
            "Terms are the pieces that are added or subtracted to build a polynomial. Telling them apart lets us "
            "describe it, or pick out the piece we need."
        )
    )


def count_terms(line: t.Node) -> Iterator[Route]:
    return _finished(_first_term(line), _counting(line))


def constant_term(line: t.Node) -> Iterator[Route]:
    for term in terms_of(tidied(line)):
        last = ask(
            "constant_term",
            _("The constant is the term with no letter, with its sign. What is it?"),
            _("The terms are {terms}. Which one has no letter?"),
            _("The constant term is {answer}."),
            term,
            terms=", ".join(map(shown, terms_of(line))),
        ).because(
            _(
                "Constant means not changing. A term with a letter changes when the letter does, but a plain number "
                "always stays the same."
            )
        )
        yield from () if t.variables(term) else _finished(_counting(line), last)


def name(line: t.Node) -> Iterator[Route]:
    for answer in _NAMES[len(terms_of(line)) - 1 :][:1]:
        last = ask(
            "name_by_terms",
            _("Mono- means one, bi- means two and tri- means three. So what is this polynomial called?"),
            _("Join the start that fits to -nomial. What word do you get?"),
            _("One term makes a monomial, two a binomial and three a trinomial."),
            answer,
        ).because(
            _(
                "These names sort polynomials by how many terms they have. The start of the word tells the count, as "
                "it does in bicycle and tricycle."
            )
        )
        yield from _finished(_counting(line), last)


def standard_form(line: t.Node) -> Iterator[Route]:
    last = ask(
        "highest_power_first",
        _("Start with that term, and go down one power at a time. How do you write {line} in that order?"),
        _("Each term keeps the sign in front of it, and a plain number goes last. What do you get?"),
        _("{line} = {answer}."),
        tidied(line),
        line=line,
    ).because(
        _(
            "Terms can go in any order, as long as each keeps its sign. Putting the highest power first is the agreed "
            "way, and makes polynomials easy to compare."
        )
    )
    return _finished(_leading_term(line), last)
