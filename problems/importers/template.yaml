# The rows of the sheet that teachers download to fill in. The first has every column.

- problem: What is 2/5 + 3/10?
  correct_answer: 7/10
  skill: Adding fractions with different denominators
  difficulty: basic
  choices: ""
  hint_1: How many tenths are the same as 2/5?
  hint_1_answer: 4|4/10
  hint_2: Now both are in tenths. How many tenths are there altogether?
  hint_2_answer: ""
  error_1_answer: 5/15
  error_1_category: wrong operation
  error_1_diagnosis: Added the tops and the bottoms
  error_1_hint: Are fifths and tenths pieces of the same size?
  id: ""
- problem: A class has 20 students, and 9 of them walk to school. What percent walk?
  correct_answer: 45%
  skill: Fractions, decimals and percents
  difficulty: intermediate
  hint_1: What do you multiply 20 by to make 100?
  hint_1_answer: "5"
- problem: Which of these is the smallest?
  correct_answer: "-6"
  choices: 2; -1; -6; 0
