# The tutor's sentences are American. A problem with one of these marks gets the words that its book would use.

british:
  marks:
    - "£(?![^$]*\\$)|\\w*metres?|\\w*litres?|centres?|maths|colou(?:r|red|rs)|favourite|pence"
    - "^work out|in figures|simultaneous equations|the subject of|significant figures?|^[^×^+]*\\d{3} in standard form"
    - "factoris\\w+|gradient|trapezium|trapezia|hcf|highest common factor|lowest common multiple|cuboid|anticlockwise|indices|index form|pythagoras"
  words:
    parentheses: brackets
    parenthesis: bracket
    exponent: index
    exponents: indices
    slope: gradient
    slopes: gradients
    trapezoid: trapezium
    trapezoids: trapeziums
    scientific notation: standard form
    greatest common factor: highest common factor
    least common multiple: lowest common multiple
    the pythagorean theorem: Pythagoras' theorem
    leg: shorter side
    legs: shorter sides
    counterclockwise: anticlockwise
    factoring: factorising
    factored: factorised
    factorization: factorisation
    canceling: cancelling
    canceled: cancelled
    center: centre
    color: colour
    colors: colours
    math: maths
    meter: metre
    meters: metres
    millimeter: millimetre
    millimeters: millimetres
    centimeter: centimetre
    centimeters: centimetres
    kilometer: kilometre
    kilometers: kilometres
    liter: litre
    liters: litres
    milliliter: millilitre
    milliliters: millilitres

sterling:
  marks: ["^[^$]*£[^$]*$"]
  # Our words are left as they are where they speak of these.
  unless: ["dimes?|nickels?|quarters"]
  words: {$: £, dollar: pound, dollars: pounds, cent: penny, cents: pence}
