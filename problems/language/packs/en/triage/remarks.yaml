# What a child says in the midst of a problem. Model-written and model-labelled.
step_answer: |
  thats what he spent
  thats the total
  thats how many there are now
  thats just the first part
  thats for one of them
  thats the tax
  thats what is left
  thats whats in the box
  thats how much she has
  thats the bottom number
  thats only one side
  thats the other one
  oh thats the radius
  oh thats for jim
  oh thats the wrong one
  oh thats how far it went
  oh the bottoms
  oh brackets
  oh square root
  oh divide
  oh its the area
  oh right the remainder
  oh wait the other way round
  oh so its negative
  ah the tens
  ohh you flip it
  ok so the top stays
  so the other part
  so whats left over
  so the whole thing
  so both of them together
  so its the difference
  so it goes down
  the rest of them
  the leftover ones need one too
  the others still need a seat
  the extra ones dont fit
  the ones that are left
  the middle number
  the biggest one
  the one on the outside
  the 7 as well
  the other side too
  the 4 has to be multiplied too
  the x as well
  both numbers get multiplied
  it has more numbers
  it has a bigger bottom
  it has a zero on the end
  it looks bigger
  its longer
  its got more digits
  its got a minus in front
  it says altogether
  it says less so i took away
  it said each
  it says left
  it says share
  it doesnt divide exactly
  it has to be a whole number
  you cant have half a bus
  you cant have part of a person
  they have different bottoms
  they are different sizes
  they arent the same letter
  they are both even
  they both end in 5
  they both have an x
  they are in different units
  one is in cm and one is in m
  one is negative
  two negatives
  two minuses
  two minus signs
  a minus and a plus
  same signs
  different signs
  theres two of them
  theres three sides
  theres four quarters in a whole
  theres ten tenths
  theres 60 minutes in an hour
  theres 12 in a dozen
  theres a zero
  theres a remainder
  theres brackets
  theres one left over
  theres none in the tens
  there are two widths
  there are 3 rows
  there is only one whole
  2 more
  6 more
  30 more
  another 10
  7 less
  then another hour
  then 5 more
  3 left
  1 over
  10 each
  4 lots
  3 jumps
  two places
  one place to the left
  i can count on
  i can draw it
  i can split it up
  i could use a table
  i can do it in columns
  i can halve it
  find one first
  find the total first
  work out the small one first
  get the bottoms the same first
  start with the tens
  start from the end
  work backwards
  undo it
  then split it
  then share it out
  then add it on
  then take it off
  add it on
  add the rest
  take that off
  put the zero back
  put the point back
  put them together
  swap them round
  keep the bottom
  line them up
  carry it over
  percent means out of a hundred
  of means times
  squared means times itself
  per means each one
  difference means subtract
  times makes it bigger
  dividing makes it less
  you always start on the left
  you cant add different letters
  you have to do it to both sides
  whatever you do to the top you do to the bottom
  the zero doesnt change it
  the minus goes with the 3
  the point moves
  the whole is the big number
  the short side
  the long side is the hypotenuse
  all the way round
  just the inside
  same again
  twice as much
  half as many
  he has more than her
  she has the most
  the first shop is cheaper for one
  it goes in evenly
  its nearer to the next hundred
  its past halfway
  its between those two
