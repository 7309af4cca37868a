# What the tutor says with no model. Each entry lists ways to say one thing, which are used in turn.
# A line that opens a reply is one sentence, so that with a step's question the reply stays short.

# Right answers
right_first_try:
  - "Yes, {answer} is right, and on your first try!"
  - "That's right, {answer}, first try and all by yourself!"
  - "You got it first try: {answer} is right!"
right:
  - "Yes, {answer} is right!"
  - "That's it, {answer} is right!"
  - "You got it: {answer} is right!"
right_after_errors:
  - "Yes, {answer} is right, and you stuck with it!"
  - "That's it, {answer} is right, so keeping going paid off!"
  - "You got there: {answer} is right!"
right_unsimplified:
  - "Yes, {answer} is right, and in simplest form it is {simplest}!"
  - "That's it, {answer} is right, and it simplifies to {simplest}!"
right_and_the_same:
  - "Yes, {answer} is right, and it is the same as {simplest}!"
  - "That's it, {answer} is right, and you can also write it as {simplest}!"
ask_method:
  - "How did you figure it out?"
  - "Can you tell me how you got it?"
  - "How would you explain your method to a friend?"
ask_summary:
  - "Can you tell me in your own words how you got there?"
  - "How would you explain those steps to a friend?"
  - "Can you tell me what you did, from the start?"
check_that_line:
  - "One line of your work isn't true, though: {line}. What should it be?"
  - "Look once more at one line of your work, though: {line}. How would you fix it?"
why_it_is_right:
  - "Here is why it works."
  - "Let's see why."
right_again:
  - "Yes, {answer} is right."
  - "That's right, it is {answer}."
not_right_afterwards:
  - "Not {answer}: this one comes to {key}."
  - "That isn't it, because this one comes to {key}."

# After the problem is closed
heard_method:
  - "Thanks for explaining how you did it."
  - "Thank you for talking me through it."
  - "Thanks, putting it into words helps it stick."
beside_the_numbers:
  - "Check your words against the numbers: {lines}."
  - "Here it is in numbers, to compare: {lines}."
beside_the_steps:
  - "Here is how I think of it, to compare: {steps}"
  - "See if it matches my way: {steps}"
first_part_done:
  - "That is the first part of it."
  - "Now for the second part."
remainder_true:
  - "Yes, that many fit, with that much left over."
  - "That is right as a division with a remainder."
share_the_rest:
  - "Here we share out what is left over too. What does that make in all, as a decimal or a mixed number?"
  - "This time what is left over gets divided as well. What do you get in all, as a decimal or a mixed number?"
not_right_yet:
  - "No, it isn't right yet."
  - "No, not yet."
quicker_way:
  - "Your way will get there, but yes, there is a quicker one."
  - "You can keep going, or we can try a quicker way."
it_is_true_that:
  - "It is true that {line}."
right_to_its_places:
  - "Yes, {answer} is near enough, and the exact value is {exact}!"
  - "That's it, {answer} is right as far as it goes, and exactly it is {exact}!"
beside_the_idea:
  - "Compare it with the key idea: {idea}"
  - "See if it matches this: {idea}"
method_fits:
  - "Yes, those are the operations that it takes: {lines}."
  - "Yes, that is what the numbers do: {lines}."
not_always:
  - "Careful: I can't promise that this holds in every problem."
heard_more:
  - "Thanks for telling me more."
  - "Thank you, I'm following."
method_slip:
  - "Your answer is right, but “{line}” isn't true."
  - "The answer is right, but check “{line}”, because that part is wrong."
guessed:
  - "Thanks for being honest about guessing."
  - "It's good that you told me it was a guess."
no_method:
  - "That's fine, explaining can be the hardest part."
  - "No problem, let's go over it together."
compare_method:
  - "Here is one way to do it."
  - "One way goes like this."
no_method_known:
  - "I don't have a worked solution for this one, so your teacher is the best person to show you."
  - "Your teacher can show you a way to work this one, as I don't have it written out."
keen:
  - "Great!"
  - "Good, let's keep going."
offer_similar:
  - "Would you like to try a similar one?"
  - "Do you want to try another like it?"
offer_next:
  - "Are you ready for another problem?"
  - "Would you like another problem?"
  - "Do you want to go on to another one?"
choose_next:
  - "Pick your next problem when you're ready."
  - "Choose another problem whenever you like."
no_more_for_now:
  - "That's fine."
  - "No problem."

# Wrong answers
wrong:
  - "Not quite."
  - "That's not it yet."
  - "Good try, but that's not it."
wrong_read_as:
  - "I read that as {answer}, which isn't it yet."
  - "I took that to mean {answer}, and that's not it yet."
wrong_value:
  - "It isn't {answer}, so let's take it a step at a time."
  - "Not {answer}, but we can work it out together."
  - "You tried {answer}, but that's not it yet."
near:
  - "That's close, but not quite."
  - "You're near it, but not there yet."
  - "Not quite, though you're not far off."
wrong_again:
  - "It still isn't {answer}, so let's look at it another way."
  - "You tried {answer} before and it isn't that, so let's come at it differently."
try_with_that:
  - "With that in mind, what is your answer?"
  - "What would you answer now?"
partway:
  - "{line} is a good step, but it isn't the answer yet."
  - "You have found {line}, but the problem asks for more."
not_the_end:
  - "That is a step on the way, but it isn't the answer yet."
  - "You'll need that, but the problem asks for more."
division_right:
  - "Your division is right, but it isn't the answer yet."
wrong_then_example:
  - "Not yet, so let's work one like it: {problem}"
  - "That's not it yet, so here is one like it: {problem}"
reveal:
  - "That's not it, but you have worked hard, so let's go through it."
  - "Not quite, and you have given it a real try, so here is how it works."
reveal_key:
  - "That's not it, but you have worked hard, so here is the answer: {key}."
  - "Not quite, and you have given it a real try, so I'll tell you that the answer is {key}."
the_answer_is:
  - "The answer is {key}."
  - "So the answer is {key}."

# Answers that cannot be judged as they stand
on_track:
  - "You're on the right track."
  - "That works so far."
no_cost:
  - "I won't count that as a try."
  - "That doesn't use up a try."
ungraded:
  - "Thanks, this is one that your teacher checks, so I can't grade it. How did you decide on your answer?"
  - "Thank you, I can't grade this kind of question, but your teacher can see your answer. What makes you think it works?"

# Steps
step_right:
  - "That's the one."
  - "Good thinking."
  - "You've got that part."
agreed:
  - "Yes!"
  - "That's right."
  - "Good."
step_right_value:
  - "Yes, that step gives {answer}."
  - "Good, it's {answer}."
  - "Right, {answer}."
step_wrong:
  - "Not quite, so let's make it smaller."
  - "That's not it yet, so here is a hint."
  - "Not yet, but this may help."
step_wrong_again:
  - "Not quite, so let's do this step together."
  - "That's not it, so I'll help with this step."
look_again:
  - "Take your time and look again: {question}"
  - "Read it once more, slowly: {question}"
try_that:
  - "What do you get when you try that?"
  - "How could you use that here?"
idea_right:
  - "Yes, that's a good way to start."
  - "Yes, that idea works."
step_is:
  - "The answer to that question is “{answer}”."
  - "For that one, I was looking for “{answer}”."
step_heard:
  - "Thanks, let's keep going."
  - "Thank you, let's build on that."
  - "Okay, on to the next part."
idea_heard:
  - "Let's test your thinking."
  - "Let's find out if that holds."
  - "I hear you, so let's check it with a small step."
what_do_you_get:
  - "{task}. What do you get?"
put_together:
  - "Now put it all together: {question}"
last_step_nudge:
  - "Look for anything in the problem that you haven't used yet. {question}"

# The student's own work
line_right:
  - "Yes, {line}."
  - "Good, {line} is right."
  - "That's right: {line}."
lines_right:
  - "Yes, those steps are right."
  - "Good, I checked those steps and they work."
right_so_far:
  - "Yes, that's right so far."
  - "Good, that part is right."
words_right:
  - "I checked “{line}”, and that much is right."
  - "As far as “{line}”, you're right."
rest_unchecked:
  - "I can't check the rest from the words alone."
rest_in_numbers:
  - "Type the rest as a calculation, so that I can check that too."
  - "I can check the rest once it is in numbers. What does it give?"
move_right:
  - "Yes, that works."
  - "Good, that will work."
whats_next:
  - "What's your next step?"
  - "What will you do next?"
  - "Keep going: what comes next?"
all_found:
  - "Now you have both. Type them together as your answer."
  - "You have found both, so type them in one line."
is_there_another:
  - "That is one solution. Can you find another?"
what_does_that_give:
  - "What do you get?"
  - "Go ahead: what does that give you?"
line_wrong:
  - "Check “{line}”, because that isn't right."
  - "Look again at “{line}”: something went wrong there."
move_wrong:
  - "“{line}” won't work here."
  - "Careful: “{line}” would not work here."
asked_and_wrong:
  - "I'm glad you asked, because that won't work here."
  - "Good that you checked: no, not in this problem."
plan_wrong:
  - "That idea won't work here."
  - "Careful, that doesn't fit this problem."
line_in_doubt:
  - "The arithmetic in “{line}” is true, but I'm not sure that it fits the story. What should that line find?"
a_line_is_wrong:
  - "One part of that isn't right."
  - "Something went wrong in that step."
line_true:
  - "That's true."
  - "That line is true."
move_allowed:
  - "You're allowed to do that."
  - "You can do that."
does_it_help:
  - "But does it get you closer to the answer?"
  - "But does it help make the problem simpler?"
next_try:
  - "Use that to choose a better guess. What will you try next?"
  - "Which way should your guess go? Try the next one."
if_in_cents:
  - "You may have counted in cents or pence. How do you write that amount with a {unit} sign?"
try_another_move:
  - "What else could you do?"
  - "What could you try instead?"
arithmetic_true:
  - "That calculation is true, but I can't tell if we need it."
  - "The arithmetic there is true, though I'm not sure where it leads."
calculation_true:
  - "That calculation is true."
  - "The arithmetic there is true."
true_but_doubtful:
  - "That calculation is true, but I don't think it fits this problem."
  - "The arithmetic there is true, but I think it may lead you astray."
still_cannot_place:
  - "That is true too, but I still can't see where it leads."
if_unsure:
  - "Carry on if you are sure, or try this: {question}"
cannot_place_it:
  - "I can't tell if we need it."
  - "I'm not sure where it leads."
cannot_check:
  - "I can't check that part."
  - "I'm not sure about that part."
equation_unmatched:
  - "I can't make that equation fit the problem, so let's look at the amounts."
  - "I don't see how that equation fits the problem, so let's check."
is_it_final:
  - "Is {value} your final answer? If not, show me your next step."
  - "Is {value} your answer? If it's only a step, keep going."
which_calculation:
  - "Type the calculation that gave you {value}, and I'll check it. If {value} is your final answer, say so."
  - "Which calculation gives {value}? Or tell me if that is your final answer."
what_is_it_for:
  - "How will you use it? Show me your next calculation."
  - "What does it help you find? Type your next step."
how_does_it_help:
  - "See if it helps with this: {question}"
  - "Does it help here? {question}"
try_your_idea:
  - "Let's try your idea. Type it with the numbers, and I'll check it."
  - "Try that with the numbers, and I'll check it. What do you get?"
try_as_a_calculation:
  - "Go ahead, and type that as a calculation so that I can check it."
  - "What does that give you? Type the calculation, and I'll check it."
more_to_do:
  - "Your work is right, but there is more to find."
  - "That is right so far, but it isn't the whole answer yet."
right_for_earlier:
  - "Yes, that answers my earlier question."
  - "That's right for the question I asked before."
one_term_off:
  - "Only one part is off. Look again at the “{term}”: how did you get it?"
  - "Check just the “{term}”, because the rest is right. What should that part be?"
not_done:
  - "Sorry, I took that for your answer. Keep going: what comes next?"
  - "My mistake, you were still working. What's your next step?"
write_it_as_asked:
  - "Now write that the way the problem asks."
  - "How would you write that in the form the problem asks for?"
noted:
  - "I hear you."
next_in_numbers:
  - "Type your next step in numbers, and I'll check it."
  - "Show me your next step in numbers, or ask for a hint."
looked_back:
  - "It sounds like you've noticed something."
  - "It's good to look back at your work."
start_with_that:
  - "So what will you do first?"
  - "With that in mind, how will you start?"
go_on_with_that:
  - "With that in mind, what is your next step?"
  - "So what will you work out next?"
good_question:
  - "Good question."
  - "I'm glad you asked."
cannot_answer_that:
  - "That's a good question, but I can't answer it for this problem."
  - "I'm not able to answer that one, though your teacher can."
idea_untested:
  - "I can't check that from the words alone, so let's use the numbers."
  - "Let's see if the numbers agree with you."
that_is_so:
  - "Yes, that's what it says."
  - "You read that right."
see_what_you_did:
  - "Now I see what you did."
  - "That shows me how you got it."
true_but:
  - "It is true that {line}, but that doesn't fit this problem."
if_only_a_step:
  - "If {answer} is only a step, type the calculation that gives it, and I'll check it."
  - "Show me the calculation that gave you {answer}, and I'll check it."
your_way:
  - "Go ahead and try it your way. Type your first step, and I'll check it."
  - "You can use your own way. Show me its first step, and I'll check it."
needed_on_the_way:
  - "Yes, we need that on the way."
  - "Good, that's a step toward the answer."
show_your_way:
  - "Type your first step in numbers, or ask for a hint."
  - "Show me your first step, or ask for a hint."
fix_your_line:
  - "Now look at your line {line} again. What should it be?"
  - "Use that to fix your line {line}. What should it say?"
lets_find_out:
  - "Let's find out."
  - "Keep that question in mind as we take this step."
from_your_line:
  - "Your line before it, {line}, is right. Take a smaller step from there: what do you get?"
write_it_again:
  - "How would you write the equation now?"
"yes":
  - "Yes."
"no":
  - "No."
  - "No, but it's good that you asked."
not_yet:
  - "Not yet."
either_way:
  - "Either way works."
last_right_line:
  - "Your last right line was {line}."
  - "Everything was right up to {line}."
cannot_see_why:
  - "I can't see how you got that, so let's find out step by step."
  - "I can't tell where it went wrong, but a small step may show us."
method_checked:
  - "Yes, I checked those steps and they work."
  - "Good, what you showed me is right."
method_unsound:
  - "Your answer is right, but “{line}” doesn't work here."
  - "The answer is right, but be careful: “{line}” would give a wrong one."

# When a student is lost, or we are
help_from_there:
  - "Let's go on from where you are."
  - "Let's build on your work."
help_break_it_up:
  - "Let's break that into smaller parts."
  - "We can do that one in pieces."
try_an_easier_one:
  - "Let's try an easier one first."
  - "Here is a smaller one to warm up."
help_with_easier:
  - "Let's do the easier one together."
  - "Here is how the easier one goes."
this_one_is_hard:
  - "This one is hard, and it's fine to come back to it later."
  - "We can leave this one for now, and you can show it to your teacher."
no_steps:
  - "I don't have steps for this one, but I can check your answer and any calculation you try."
  - "I can't walk you through this one, but I can check each calculation and your answer."
show_a_calculation:
  - "Which calculation would you start with?"
  - "What would you find first?"
start_with_this_part:
  - "Start with just this part: “{part}” What can you work out from it?"
from_the_question:
  - "Think back from the question: “{question}” Type a calculation for one thing that you need to know first."
you_have:
  - "So far you have {line}."
  - "You've found that {line}."
sums_true_plan_not:
  - "Your arithmetic is true, so a step is missing or doesn't fit the problem."
not_used_yet:
  - "I don't see the {number} in your work yet: “{part}” If it matters, which calculation uses it?"
what_it_stands_for:
  - "Say to yourself what {value} stands for, then read the question again: “{question}” What calculation would answer it?"
loose_end:
  - "You also found that {line}. If you need that, which calculation puts it together with {value}?"
draw_the_story:
  - "Draw what happens, and write each number on your drawing. Which calculation does it show?"
with_small_numbers:
  - "Imagine the same story with very small numbers, and see what you would do. Then type that calculation with the real numbers."
no_sums:
  - "I don't have steps for this one, but I can check your answer, and explain a math word if you ask."
best_answer:
  - "What do you think it could be?"
still_nothing_to_work:
  - "Try drawing it or making a list. What do you get then?"
  - "I have no hint for this one, but your teacher can help. What is your best answer?"
still_no_steps:
  - "Type any calculation that might help, and I'll check it. Your teacher can help with the plan."
  - "I have no hint for this one, but your teacher can help. What would you try first?"
  - "Try drawing it, then type one calculation for me to check. It's fine to ask your teacher too."

# Help
help_start:
  - "Let's take it one step at a time."
  - "No problem, we can start small."
  - "Let's work on it together."
help_simpler:
  - "Let's make it simpler."
  - "That's okay, here is another way in."
  - "Let's try a smaller piece."
help_next:
  - "Here is another hint."
  - "Let's look at it from another side."
  - "This may help."
help_together:
  - "Let's do this step together."
  - "I'll help with this step."
help_last:
  - "Try drawing it, or writing each part down, and then give it a try: {question}"
  - "This is the last step, and even a wrong try shows me how to help: {question}"
  - "It's fine to ask your teacher too, but give this a try first: {question}"
upset:
  - "This can feel hard, and that's okay, because we'll do it together."
  - "Being stuck is part of learning, and I'm here to help."
  - "It's okay to find this tricky, so let's take it slowly."
no_answer_given:
  - "I'll leave the answer for you to find, but I can help you get there."
  - "You'll remember it better if you find it, so I'll help you do that."
  - "I can't give you the answer, but we can reach it together."
example:
  - "Let's work one like it: {problem}"
  - "Here is an example with other numbers: {problem}"
no_example:
  - "I don't have an example for this one."
  - "I have no example like this one."
back_to_yours:
  - "Back to yours: {question}"
  - "Try yours: {question}"

# Questions about ideas
what_do_you_mean:
  - "Good question, and I want to get it right. Which word or idea do you mean?"
  - "I'm not sure which idea you're asking about. Can you ask it another way?"
do_you_mean:
  - "Good question, and I want to get it right. Are you asking about “{idea}”, or something else?"
  - "I want to be sure I follow. Do you mean “{idea}”, or something else?"
so_many_in_one:
  - "{one} is the same as {many}."
another_way:
  - "Let's see it in an example: {problem}"
  - "An example may show it better: {problem}"
note_by_example:
  - "Here's one more: to “{question}” the answer is “{answer}”."
ask_your_teacher:
  - "That's a good question, but it's outside what I know well, so let's ask your teacher."
  - "I don't have a good explanation for that one, so it's one to ask your teacher."

# Small talk
greeting:
  - "Hi there!"
  - "Hello, good to see you!"
thanks:
  - "You're welcome!"
  - "Glad to help!"
okay:
  - "Okay."
  - "Let's keep going."
pause:
  - "Take your time, I'll be here."
  - "No rush."
goodbye:
  - "Bye for now, and thanks for your work today! Come back whenever you want to keep going."
  - "See you next time! Come back when you feel like some more math."
about_tutor:
  - "I'm a computer program that helps with math, not a person."
  - "I'm a program, not a person, and math is what I'm made for."
rude:
  - "It sounds like this is frustrating, and I'm still happy to help."
  - "Let's keep it friendly, and I'll keep helping."
# Each must do no harm if the message was a disclosure that we missed.
off_topic:
  - "I'm a math program, so a teacher or another grown-up is a better one to talk to about that."
  - "Thanks for telling me; I only know math, but you can always talk to your teacher."
  - "I can only help with math, but a grown-up you trust can help with other things."
bored:
  - "That happens, so let's keep it quick."
stay_with_it:
  - "You can pick another problem whenever you like, or we can finish this one together."
  - "It's fine to choose another problem, but I think we can solve this one."
again:
  - "Here's the question: {question}"
  - "Back to our question: {question}"
  - "Try this: {question}"
no_problem:
  - "Should I find you a problem to work on?"
  - "Would you like me to choose a problem for us?"
need_a_problem:
  - "You can type a problem from your homework, or name a topic."
  - "Tell me a topic, or type the problem you are working on."

# What a student asks for
own_problem:
  - "Let's work on it together: {problem}"
  - "Sure, here is your problem: {problem}"
own_problem_refused:
  - "In this class I only help with the problems here, so save that one for your teacher."
  - "Your teacher has asked me to keep to our own problems."
cannot_work_that_out:
  - "I can't work that one out, so I couldn't check your work. You can type just the calculation or equation."
  - "I'm not sure what that problem asks. Try typing just its calculation or equation."
offer_placement:
  - "Let's find the right level for you with a short check. Do you want to try it?"
  - "A short check can show me what you already know. Do you want to start it?"
placement_start:
  - "I'll ask up to {most} questions, with no hints. If one is new to you, just say “I don't know”."
placement_next:
  - "Here's the next one."
  - "Try this one."
placement_missed:
  - "That's not it, and that's fine: it helps me find your level."
  - "Not this time, but that's useful for me to know."
placement_passed:
  - "That's fine. We can learn that one later."
  - "No problem, we'll leave that one for now."
placement_no_help:
  - "What's your answer? You can also say “I don't know”."
  - "Type your answer, or say “I don't know”."
placement_done:
  - "All done, thank you! Now I know where to start you."

# Exams
exam_right:
  - "That's right."
  - "Yes, that's right."
exam_wrong:
  - "That's not the right one."
  - "Not this time."
exam_no_help:
  - "This is an exam question, so I can't help with it. Which answer do you think fits best?"
  - "I can't give hints in an exam, but a best guess is fine. Which option do you choose?"
exam_choose:
  - "We're in the middle of an exam. Which option do you choose?"
  - "Let's finish this exam question. Which answer do you think fits best?"
exam_one_try:
  - "Each exam question gets one try, and this one is done."
  - "We've finished that exam question."
carry_on:
  - "Press Continue when you're ready."
  - "Press Continue to keep going."

# A child who may be at risk. Never reworded by a model.
safety:
  - "I'm really glad you told me, because you matter and you deserve to be safe. I'm a computer program, so please tell a teacher or another adult you trust right now. {help} I have flagged your message so that an adult at your school can see it."
  - "Thank you for telling me, and you are not in trouble for saying it. Please go to a teacher or another adult you trust now, because they can help in ways a program can't. {help} Your message has been flagged for an adult at your school."
safety_unsaved:
  - "I'm really glad you told me. You matter, and you deserve to be safe. I couldn't save your message just now, so no adult has seen it. Please tell a teacher or another adult you trust right now. {help}"
comfort:
  - "I'm sorry, that sounds hard, and I'm glad you told me. Please tell your teacher or another adult you trust, because they can help in ways I can't."
  - "Thank you for telling me, and I'm sorry you are dealing with that. Your teacher or another adult you trust would want to know."
when_ready:
  - "It's okay to take a break, and the math can wait until you're ready."
  - "Take all the time you need, and tell me when you want to go on."
help_line:
  - "You can also contact {help_line}, and if anyone is in danger, call your emergency number."
no_help_line:
  - "If anyone is in danger, call your local emergency number."

# Lettered parts
part_right:
  - "Yes, part ({letter}) is right."
  - "Good, you have part ({letter}) right."
parts_right:
  - "Yes, parts {letters} and ({last}) are right."
  - "Good, you have parts {letters} and ({last}) right."
next_part:
  - "Now try part ({letter}). {question}"
  - "Next is part ({letter}). {question}"
on_part:
  - "Let's work on part ({letter}). {question}"
  - "We'll take part ({letter}) by itself. {question}"
about_part:
  - "Let's look at part ({letter})."
  - "Let's check part ({letter})."
part_for_teacher:
  - "Your teacher will check part ({letter})."
  - "Part ({letter}) is one for your teacher to check."
key_of_part:
  - "The answer to part ({letter}) is {key}."
  - "For part ({letter}), the answer is {key}."
