-- An installation whose apps are each at their first migration. Never change it: later releases must upgrade it.
BEGIN TRANSACTION;
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'!zag2ExRmG3XdoJX4qXHVWObG8j1EGWghOVuwDunq',NULL,0,'teacher','','',1,1,'2026-12-25 17:45:35.052064','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-25 17:45:30.017798');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2026-12-25 17:45:30.040890');
INSERT INTO "django_migrations" VALUES(3,'admin','0001_initial','2026-12-25 17:45:30.054154');
INSERT INTO "django_migrations" VALUES(4,'admin','0002_logentry_remove_auto_add','2026-12-25 17:45:30.073646');
INSERT INTO "django_migrations" VALUES(5,'admin','0003_logentry_add_action_flag_choices','2026-12-25 17:45:30.215094');
INSERT INTO "django_migrations" VALUES(6,'contenttypes','0002_remove_content_type_name','2026-12-25 17:45:30.243009');
INSERT INTO "django_migrations" VALUES(7,'auth','0002_alter_permission_name_max_length','2026-12-25 17:45:30.258697');
INSERT INTO "django_migrations" VALUES(8,'auth','0003_alter_user_email_max_length','2026-12-25 17:45:30.274136');
INSERT INTO "django_migrations" VALUES(9,'auth','0004_alter_user_username_opts','2026-12-25 17:45:30.285509');
INSERT INTO "django_migrations" VALUES(10,'auth','0005_alter_user_last_login_null','2026-12-25 17:45:30.300619');
INSERT INTO "django_migrations" VALUES(11,'auth','0006_require_contenttypes_0002','2026-12-25 17:45:30.303029');
INSERT INTO "django_migrations" VALUES(12,'auth','0007_alter_validators_add_error_messages','2026-12-25 17:45:30.314342');
INSERT INTO "django_migrations" VALUES(13,'auth','0008_alter_user_username_max_length','2026-12-25 17:45:30.335931');
INSERT INTO "django_migrations" VALUES(14,'auth','0009_alter_user_last_name_max_length','2026-12-25 17:45:30.351947');
INSERT INTO "django_migrations" VALUES(15,'auth','0010_alter_group_name_max_length','2026-12-25 17:45:30.369320');
INSERT INTO "django_migrations" VALUES(16,'auth','0011_update_proxy_permissions','2026-12-25 17:45:30.381611');
INSERT INTO "django_migrations" VALUES(17,'auth','0012_alter_user_first_name_max_length','2026-12-25 17:45:30.397482');
INSERT INTO "django_migrations" VALUES(28,'problems','0001_initial','2026-12-25 17:45:30.675525');
INSERT INTO "django_migrations" VALUES(30,'prompts','0001_initial','2026-12-25 17:45:30.773084');
INSERT INTO "django_migrations" VALUES(31,'sessions','0001_initial','2026-12-25 17:45:30.778241');
INSERT INTO "django_migrations" VALUES(32,'sessions_app','0001_initial','2026-12-25 17:45:31.240645');
INSERT INTO "django_migrations" VALUES(34,'tutoring','0001_initial','2026-12-25 17:45:31.653967');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "problems_commonerror" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "answer" varchar(500) NOT NULL, "category" varchar(20) NOT NULL, "diagnosis" varchar(500) NOT NULL, "student_thinking" text NOT NULL, "hint" text NOT NULL, "hint_answer" varchar(500) NOT NULL, "note" text NOT NULL, "problem_id" bigint NOT NULL REFERENCES "problems_problem" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "problems_commonerror" VALUES(1,1,'-8','wrong_operation','Subtracted 5 instead of adding it','There is a minus sign, so everything goes down.','You would land on -8 by going 5 down from -3. Does the + in -3 + 5 mean adding or subtracting?','adding|add|addition|plus','',1);
INSERT INTO "problems_commonerror" VALUES(2,2,'8','conceptual_gap','Ignored the negative sign','3 and 5 make 8, and the minus sign changes nothing.','That would be 3 + 5, but this one starts at -3. Is -3 to the left or the right of 0?','left|to the left|below','',1);
INSERT INTO "problems_commonerror" VALUES(3,3,'1','close','Miscounted, and stopped a step short','I counted -3 itself as my first step.','Count the jumps, not the number you start on. Where does the first jump from -3 land?','-2','',1);
INSERT INTO "problems_commonerror" VALUES(4,4,'3','close','Miscounted, and went a step too far','After -1 comes 1.','It is easy to skip a number on the way. Which number comes straight after -1 when you count up?','0','',1);
INSERT INTO "problems_commonerror" VALUES(5,1,'2','wrong_operation','Took away 3 instead of -3','Minus means take away, so it is 5 take away 3.','That would be 5 - 3, but there are two minus signs here. Is the number being taken away positive or negative?','negative|-3|minus','',2);
INSERT INTO "problems_commonerror" VALUES(6,2,'-8','conceptual_gap','Gave the result the wrong sign','With so many minus signs, the answer must be negative.','Think about the sign. When you take away a negative, do you end up higher or lower than you started?','higher|up|more|bigger','',2);
INSERT INTO "problems_commonerror" VALUES(7,1,'7','wrong_operation','Added instead of subtracting','There are two numbers, so I put them together.','7°C is warmer than the 2°C we started with. When the temperature drops, does it go up or down?','down|lower|colder|goes down','',3);
INSERT INTO "problems_commonerror" VALUES(8,2,'3','conceptual_gap','Lost the negative sign','You can''t take 5 from 2, so I did 5 take away 2.','3°C is warmer than the 2°C we started with. After such a big drop, is it above or below zero?','below|under|below zero|negative','',3);
INSERT INTO "problems_commonerror" VALUES(9,1,'2/6','wrong_operation','Added the tops and the bottoms','1 and 1 make 2, and 2 and 4 make 6.','It looks like you added the tops and the bottoms. Are a half and a quarter of a pizza the same size?','no','',4);
INSERT INTO "problems_commonerror" VALUES(10,2,'2/4','close','Converted 1/2 to quarters, then stopped','I changed the half into quarters, so I have finished.','That is the half on its own. Which fraction is still to be added?','1/4','',4);
INSERT INTO "problems_commonerror" VALUES(11,1,'2','wrong_operation','Added 5 instead of subtracting it','Two minus signs make a plus.','You would land on 2 by adding 5 to -3. When you subtract 5, do you move left or right on the number line?','left|to the left|down|backwards','',5);
INSERT INTO "problems_commonerror" VALUES(12,2,'8','conceptual_gap','Lost the negative sign','3 and 5 make 8, and the two minus signs cancel.','Think about the sign. If you start at -3 and go down, do you end up above or below zero?','below|under|below zero|negative','',5);
INSERT INTO "problems_commonerror" VALUES(13,1,'20','wrong_operation','Worked from left to right','I read from the left, so I did 2 + 3 first.','It looks like you worked from left to right. Which comes first in maths, adding or multiplying?','multiplying|multiply|multiplication|times|×|3 × 4','',6);
CREATE TABLE "problems_hint" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "text" text NOT NULL, "answer" varchar(500) NOT NULL, "problem_id" bigint NOT NULL REFERENCES "problems_problem" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "problems_hint" VALUES(1,1,'When you add 5, do you move left or right on the number line?','right|to the right|up|forwards',1);
INSERT INTO "problems_hint" VALUES(2,2,'How many steps does it take to get from -3 to 0?','3',1);
INSERT INTO "problems_hint" VALUES(3,3,'You are at 0 and have used 3 of your 5 steps, so where do the rest take you?','2',1);
INSERT INTO "problems_hint" VALUES(4,1,'If someone takes away a debt of $3 that you owe, are you richer or poorer?','richer|rich|more|better off',2);
INSERT INTO "problems_hint" VALUES(5,2,'Subtracting a number is the same as adding its opposite, so what is the opposite of -3?','3',2);
INSERT INTO "problems_hint" VALUES(6,3,'That turns 5 - (-3) into 5 + 3, so what do you get?','8',2);
INSERT INTO "problems_hint" VALUES(7,1,'When the temperature drops, does it go up or down?','down|lower|colder|goes down',3);
INSERT INTO "problems_hint" VALUES(8,2,'How many degrees must it drop to get from 2°C to 0°C?','2',3);
INSERT INTO "problems_hint" VALUES(9,3,'It has reached 0°C with 2 of the 5 degrees used, so what temperature do the rest take it to?','-3',3);
INSERT INTO "problems_hint" VALUES(10,1,'Fractions need the same bottom number before you add them, so what is the smallest one that suits both 1/2 and 1/4?','4|quarters|fourths',4);
INSERT INTO "problems_hint" VALUES(11,2,'How many quarters make one half?','2|2/4',4);
INSERT INTO "problems_hint" VALUES(12,3,'Now the pieces match, so what is 2/4 + 1/4?','3/4',4);
INSERT INTO "problems_hint" VALUES(13,1,'When you subtract 5, do you move left or right on the number line?','left|to the left|down|backwards',5);
INSERT INTO "problems_hint" VALUES(14,2,'Where does one step to the left of -3 land?','-4',5);
INSERT INTO "problems_hint" VALUES(15,3,'From -4 you have 4 more steps to go left, so where do you land?','-8',5);
INSERT INTO "problems_hint" VALUES(16,1,'In 2 + 3 × 4, which do you do first, adding or multiplying?','multiplying|multiply|multiplication|times|×|3 × 4',6);
INSERT INTO "problems_hint" VALUES(17,2,'What is 3 × 4?','12',6);
INSERT INTO "problems_hint" VALUES(18,3,'That leaves 2 + 12, so what do you get?','14',6);
CREATE TABLE "problems_plan" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "language" varchar(10) NOT NULL, "steps" text NOT NULL CHECK ((JSON_VALID("steps") OR "steps" IS NULL)), "status" varchar(20) NOT NULL, "created_at" datetime NOT NULL, "posed_id" bigint NOT NULL REFERENCES "problems_posedproblem" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_plan_a_problem" UNIQUE ("posed_id", "language"));
INSERT INTO "problems_plan" VALUES(1,'es','[]','no_agreement','2026-12-25 17:45:36.390705',2);
CREATE TABLE "problems_posedproblem" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(64) NOT NULL UNIQUE, "text" text NOT NULL, "key" text NOT NULL, "problem_id" bigint NULL REFERENCES "problems_problem" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "problems_posedproblem" VALUES(1,'c2fa4a55ad3a4a209aacab58a211a7782aa1e2b25fbc1fb4764eeb2c38f8f332','What is -3 + 5?','2',1);
INSERT INTO "problems_posedproblem" VALUES(2,'39fcba426355a91f430224018086173b08de4d465e9dbdb9b1ab1678dae38fa0','What is 6 × 7?','42',NULL);
CREATE TABLE "problems_problem" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(200) NOT NULL UNIQUE, "text" text NOT NULL, "correct_answer" varchar(500) NOT NULL, "choices" text NOT NULL CHECK ((JSON_VALID("choices") OR "choices" IS NULL)), "calculation" varchar(200) NOT NULL, "required_form" varchar(30) NOT NULL, "tolerance" varchar(30) NOT NULL, "reveal_solution" bool NOT NULL, "expected_reasoning" text NOT NULL CHECK ((JSON_VALID("expected_reasoning") OR "expected_reasoning" IS NULL)), "test_conversation" text NOT NULL CHECK ((JSON_VALID("test_conversation") OR "test_conversation" IS NULL)), "topic" varchar(200) NOT NULL, "subtopic" varchar(200) NOT NULL, "difficulty" varchar(20) NOT NULL, "grade_level" varchar(20) NOT NULL, "language" varchar(10) NOT NULL, "attribution" text NOT NULL, "origin" varchar(10) NOT NULL, "published" bool NOT NULL, "updated_at" datetime NOT NULL, "owner_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "skill_id" bigint NULL REFERENCES "problems_skill" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "problems_problem" VALUES(1,'neg_add_1','What is -3 + 5?','2','[]','','','',1,'["Adding 5 moves 5 steps to the right from -3 on the number line.", "3 of those steps reach 0, and the other 2 land on 2."]','{"turn_1": {"student": "-8", "expected_category": "wrong_operation"}, "turn_2": {"student": "adding", "expected_category": "stuck"}, "turn_3": {"student": "2", "expected_category": "correct"}}','negative_numbers','addition','basic','6','en','','starter',1,'2026-12-25 17:45:33.576517',NULL,21);
INSERT INTO "problems_problem" VALUES(2,'neg_sub_1','What is 5 - (-3)?','8','[]','','','',1,'["Subtracting a number is the same as adding its opposite, and the opposite of -3 is 3.", "So 5 - (-3) = 5 + 3 = 8."]','{}','negative_numbers','subtraction','intermediate','7','en','','starter',1,'2026-12-25 17:45:33.592221',NULL,22);
INSERT INTO "problems_problem" VALUES(3,'word_neg_1','The temperature was 2°C. It dropped 5 degrees. What is the new temperature?','-3','[]','2 - 5','','',1,'["A drop means subtracting, so this is 2 - 5.", "The first 2 degrees reach 0\u00b0C, and the other 3 go below zero to -3\u00b0C."]','{"turn_1": {"student": "what does dropped mean?", "expected_category": "conceptual_question"}, "turn_2": {"student": "-3", "expected_category": "correct"}}','negative_numbers','word_problems','basic','6','en','','starter',1,'2026-12-25 17:45:33.603538',NULL,22);
INSERT INTO "problems_problem" VALUES(4,'frac_add_1','What is 1/2 + 1/4?','3/4','[]','','','',1,'["Halves and quarters are different sizes, so write 1/2 as 2/4.", "Then 2/4 + 1/4 = 3/4."]','{}','fractions','addition','basic','5','en','','starter',1,'2026-12-25 17:45:33.614432',NULL,9);
INSERT INTO "problems_problem" VALUES(5,'neg_sub_2','What is -3 - 5?','-8','[]','','','',1,'["Start at -3 on the number line.", "Subtracting 5 moves 5 steps to the left, which lands on -8."]','{}','negative_numbers','subtraction','basic','7','en','','starter',1,'2026-12-25 17:45:33.625858',NULL,22);
INSERT INTO "problems_problem" VALUES(6,'order_ops_1','What is 2 + 3 × 4?','14','[]','','','',1,'["Multiplying comes before adding, and 3 \u00d7 4 = 12.", "Then 2 + 12 = 14."]','{}','order_of_operations','multiplication_first','basic','5','en','','starter',1,'2026-12-25 17:45:33.637200',NULL,8);
CREATE TABLE "problems_skill" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(80) NOT NULL UNIQUE, "name" varchar(200) NOT NULL, "standard" varchar(60) NOT NULL, "position" integer unsigned NOT NULL CHECK ("position" >= 0), "updated_at" datetime NOT NULL);
INSERT INTO "problems_skill" VALUES(1,'whole_addition','Adding and subtracting whole numbers','4.NBT.B.4',10,'2026-12-25 17:45:31.788348');
INSERT INTO "problems_skill" VALUES(2,'whole_multiplication','Multiplying whole numbers','4.NBT.B.5',20,'2026-12-25 17:45:31.801391');
INSERT INTO "problems_skill" VALUES(3,'whole_division','Dividing whole numbers','4.NBT.B.6',30,'2026-12-25 17:45:31.814754');
INSERT INTO "problems_skill" VALUES(4,'equivalent_fractions','Simplifying fractions','4.NF.A.1',40,'2026-12-25 17:45:31.827519');
INSERT INTO "problems_skill" VALUES(5,'fraction_addition_like','Adding and subtracting fractions with the same denominator','4.NF.B.3',50,'2026-12-25 17:45:31.843476');
INSERT INTO "problems_skill" VALUES(6,'mixed_numbers','Mixed numbers','4.NF.B.3c',60,'2026-12-25 17:45:31.854471');
INSERT INTO "problems_skill" VALUES(7,'fraction_of_amount','Finding a fraction of an amount','4.NF.B.4',70,'2026-12-25 17:45:31.864400');
INSERT INTO "problems_skill" VALUES(8,'order_of_operations','Order of operations','5.OA.A.1',80,'2026-12-25 17:45:31.875564');
INSERT INTO "problems_skill" VALUES(9,'fraction_addition_unlike','Adding fractions with different denominators','5.NF.A.1',90,'2026-12-25 17:45:31.888005');
INSERT INTO "problems_skill" VALUES(10,'fraction_subtraction_unlike','Subtracting fractions with different denominators','5.NF.A.1',100,'2026-12-25 17:45:31.900332');
INSERT INTO "problems_skill" VALUES(11,'fraction_multiplication','Multiplying fractions','5.NF.B.4',110,'2026-12-25 17:45:31.913381');
INSERT INTO "problems_skill" VALUES(12,'decimal_addition','Adding and subtracting decimals','5.NBT.B.7',120,'2026-12-25 17:45:31.926396');
INSERT INTO "problems_skill" VALUES(13,'decimal_multiplication','Multiplying decimals','5.NBT.B.7',130,'2026-12-25 17:45:31.936489');
INSERT INTO "problems_skill" VALUES(14,'decimal_division','Dividing decimals','6.NS.B.3',140,'2026-12-25 17:45:31.947621');
INSERT INTO "problems_skill" VALUES(15,'fraction_division','Dividing fractions','6.NS.A.1',150,'2026-12-25 17:45:31.957817');
INSERT INTO "problems_skill" VALUES(16,'exponents','Powers','6.EE.A.1',160,'2026-12-25 17:45:31.967627');
INSERT INTO "problems_skill" VALUES(17,'unit_rates','Unit rates','6.RP.A.2',170,'2026-12-25 17:45:31.976440');
INSERT INTO "problems_skill" VALUES(18,'ratios','Ratios and proportions','6.RP.A.3',180,'2026-12-25 17:45:31.985132');
INSERT INTO "problems_skill" VALUES(19,'percent_conversion','Fractions, decimals and percents','6.RP.A.3c',190,'2026-12-25 17:45:31.993777');
INSERT INTO "problems_skill" VALUES(20,'percent_of_amount','Finding a percent of an amount','6.RP.A.3c',200,'2026-12-25 17:45:32.002615');
INSERT INTO "problems_skill" VALUES(21,'integer_addition','Adding with negative numbers','7.NS.A.1b',210,'2026-12-25 17:45:32.011418');
INSERT INTO "problems_skill" VALUES(22,'integer_subtraction','Subtracting with negative numbers','7.NS.A.1c',220,'2026-12-25 17:45:32.019952');
INSERT INTO "problems_skill" VALUES(23,'integer_multiplication','Multiplying and dividing with negative numbers','7.NS.A.2',230,'2026-12-25 17:45:32.028249');
INSERT INTO "problems_skill" VALUES(24,'evaluating_expressions','Evaluating expressions','6.EE.A.2c',240,'2026-12-25 17:45:32.037006');
INSERT INTO "problems_skill" VALUES(25,'one_step_equations','One-step equations','6.EE.B.7',250,'2026-12-25 17:45:32.045180');
INSERT INTO "problems_skill" VALUES(26,'percent_change','Percent increase and decrease','7.RP.A.3',260,'2026-12-25 17:45:32.054780');
INSERT INTO "problems_skill" VALUES(27,'combining_like_terms','Combining like terms','7.EE.A.1',270,'2026-12-25 17:45:32.065495');
INSERT INTO "problems_skill" VALUES(28,'distributive_property','Expanding brackets','7.EE.A.1',280,'2026-12-25 17:45:32.077469');
INSERT INTO "problems_skill" VALUES(29,'two_step_equations','Two-step equations','7.EE.B.4a',290,'2026-12-25 17:45:32.088669');
INSERT INTO "problems_skill" VALUES(30,'multi_step_equations','Equations with brackets or with letters on both sides','8.EE.C.7b, HSA.REI.B.3',300,'2026-12-25 17:45:32.098884');
CREATE TABLE "problems_skill_prerequisites" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "from_skill_id" bigint NOT NULL REFERENCES "problems_skill" ("id") DEFERRABLE INITIALLY DEFERRED, "to_skill_id" bigint NOT NULL REFERENCES "problems_skill" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "problems_skill_prerequisites" VALUES(1,2,1);
INSERT INTO "problems_skill_prerequisites" VALUES(2,3,2);
INSERT INTO "problems_skill_prerequisites" VALUES(3,4,3);
INSERT INTO "problems_skill_prerequisites" VALUES(4,5,4);
INSERT INTO "problems_skill_prerequisites" VALUES(5,6,5);
INSERT INTO "problems_skill_prerequisites" VALUES(6,7,4);
INSERT INTO "problems_skill_prerequisites" VALUES(7,8,3);
INSERT INTO "problems_skill_prerequisites" VALUES(8,9,5);
INSERT INTO "problems_skill_prerequisites" VALUES(9,10,9);
INSERT INTO "problems_skill_prerequisites" VALUES(10,11,7);
INSERT INTO "problems_skill_prerequisites" VALUES(11,12,1);
INSERT INTO "problems_skill_prerequisites" VALUES(12,13,2);
INSERT INTO "problems_skill_prerequisites" VALUES(13,13,12);
INSERT INTO "problems_skill_prerequisites" VALUES(14,14,3);
INSERT INTO "problems_skill_prerequisites" VALUES(15,14,13);
INSERT INTO "problems_skill_prerequisites" VALUES(16,15,11);
INSERT INTO "problems_skill_prerequisites" VALUES(17,16,8);
INSERT INTO "problems_skill_prerequisites" VALUES(18,17,3);
INSERT INTO "problems_skill_prerequisites" VALUES(19,18,17);
INSERT INTO "problems_skill_prerequisites" VALUES(20,18,7);
INSERT INTO "problems_skill_prerequisites" VALUES(21,19,4);
INSERT INTO "problems_skill_prerequisites" VALUES(22,19,14);
INSERT INTO "problems_skill_prerequisites" VALUES(23,20,19);
INSERT INTO "problems_skill_prerequisites" VALUES(24,20,7);
INSERT INTO "problems_skill_prerequisites" VALUES(25,21,1);
INSERT INTO "problems_skill_prerequisites" VALUES(26,22,21);
INSERT INTO "problems_skill_prerequisites" VALUES(27,23,3);
INSERT INTO "problems_skill_prerequisites" VALUES(28,23,22);
INSERT INTO "problems_skill_prerequisites" VALUES(29,24,16);
INSERT INTO "problems_skill_prerequisites" VALUES(30,25,24);
INSERT INTO "problems_skill_prerequisites" VALUES(31,26,20);
INSERT INTO "problems_skill_prerequisites" VALUES(32,27,24);
INSERT INTO "problems_skill_prerequisites" VALUES(33,27,22);
INSERT INTO "problems_skill_prerequisites" VALUES(34,28,27);
INSERT INTO "problems_skill_prerequisites" VALUES(35,28,23);
INSERT INTO "problems_skill_prerequisites" VALUES(36,29,25);
INSERT INTO "problems_skill_prerequisites" VALUES(37,29,23);
INSERT INTO "problems_skill_prerequisites" VALUES(38,30,28);
INSERT INTO "problems_skill_prerequisites" VALUES(39,30,29);
CREATE TABLE "prompts_prompt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(50) NOT NULL UNIQUE, "category" varchar(30) NOT NULL UNIQUE, "description" text NOT NULL, "variables" text NOT NULL CHECK ((JSON_VALID("variables") OR "variables" IS NULL)), "template" text NOT NULL);
INSERT INTO "prompts_prompt" VALUES(1,'clarify','wrong_operation','After any other wrong answer: go at the misconception.','["problem", "student_input", "student_answer", "correct_answer", "attempt_count", "chat_history", "diagnosis", "move", "opening", "draft", "question", "escalation_level", "tone", "max_sentences", "language"]','You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
Their answer {{ student_answer }} is wrong (attempt {{ attempt_count }}). Help them see why, without blame.
{% if diagnosis %}
The misconception: {{ diagnosis }}
{% else %}
The cause is not known, so do not suggest one.
{% endif %}
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Never state or hint at the final answer. Use at most {{ max_sentences }} sentences.
');
INSERT INTO "prompts_prompt" VALUES(2,'concept','conceptual_question','A question about what something means: a definition, a concrete example and a check question.','["problem", "student_input", "student_answer", "correct_answer", "attempt_count", "chat_history", "diagnosis", "move", "opening", "draft", "question", "notes", "escalation_level", "tone", "max_sentences", "language"]','You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
The child asked what something means. Use only the facts given here.
{% if notes %}
Background: {{ notes }}
{% endif %}
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Never state or hint at the final answer. Use at most {{ max_sentences }} sentences.
');
INSERT INTO "prompts_prompt" VALUES(3,'probe','close','After a near miss, or the right value in another form: help the student find the slip.','["problem", "student_input", "student_answer", "correct_answer", "attempt_count", "chat_history", "diagnosis", "move", "opening", "draft", "question", "escalation_level", "tone", "max_sentences", "language"]','You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
Their answer {{ student_answer }} is not accepted yet (attempt {{ attempt_count }}). Let them find the slip themselves.
{% if diagnosis %}
The likely slip: {{ diagnosis }}
{% endif %}
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Never state or hint at the final answer. Use at most {{ max_sentences }} sentences.
');
INSERT INTO "prompts_prompt" VALUES(4,'redirect','off_topic','Something unrelated: a warm word, then back to the problem.','["problem", "student_input", "student_answer", "correct_answer", "attempt_count", "chat_history", "diagnosis", "move", "opening", "draft", "question", "escalation_level", "tone", "max_sentences", "language"]','You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
The child wrote about something else. Give it a few warm words without answering it or asking about it. You are a computer program and never claim otherwise.
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Never state or hint at the final answer. Use at most {{ max_sentences }} sentences.
');
INSERT INTO "prompts_prompt" VALUES(5,'scaffold','stuck','A request for help, or a reply to the tutor''s question: the smallest next step.','["problem", "student_input", "student_answer", "correct_answer", "attempt_count", "chat_history", "diagnosis", "move", "opening", "draft", "question", "escalation_level", "tone", "max_sentences", "language"]','You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
The child is working through it with you. Take one small step, and leave that step for them to do.
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Never state or hint at the final answer. Use at most {{ max_sentences }} sentences.
');
INSERT INTO "prompts_prompt" VALUES(6,'teach_back','correct','After a right answer: brief praise, then ask how they got it. Also answers their explanation.','["problem", "student_input", "student_answer", "correct_answer", "attempt_count", "chat_history", "diagnosis", "move", "opening", "draft", "question", "escalation_level", "tone", "max_sentences", "language"]','You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
The child has solved it, in {{ attempt_count }} attempt(s). Praise nothing beyond what the draft praises.
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Use at most {{ max_sentences }} sentences.
');
CREATE TABLE "prompts_promptversion" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "template" text NOT NULL, "created_at" datetime NOT NULL, "author_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "prompt_id" bigint NOT NULL REFERENCES "prompts_prompt" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_version_a_number" UNIQUE ("prompt_id", "number"));
INSERT INTO "prompts_promptversion" VALUES(1,1,'You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
Their answer {{ student_answer }} is wrong (attempt {{ attempt_count }}). Help them see why, without blame.
{% if diagnosis %}
The misconception: {{ diagnosis }}
{% else %}
The cause is not known, so do not suggest one.
{% endif %}
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Never state or hint at the final answer. Use at most {{ max_sentences }} sentences.
','2026-12-25 17:45:33.666909',NULL,1);
INSERT INTO "prompts_promptversion" VALUES(2,1,'You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
The child asked what something means. Use only the facts given here.
{% if notes %}
Background: {{ notes }}
{% endif %}
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Never state or hint at the final answer. Use at most {{ max_sentences }} sentences.
','2026-12-25 17:45:33.672556',NULL,2);
INSERT INTO "prompts_promptversion" VALUES(3,1,'You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
Their answer {{ student_answer }} is not accepted yet (attempt {{ attempt_count }}). Let them find the slip themselves.
{% if diagnosis %}
The likely slip: {{ diagnosis }}
{% endif %}
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Never state or hint at the final answer. Use at most {{ max_sentences }} sentences.
','2026-12-25 17:45:33.677963',NULL,3);
INSERT INTO "prompts_promptversion" VALUES(4,1,'You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
The child wrote about something else. Give it a few warm words without answering it or asking about it. You are a computer program and never claim otherwise.
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Never state or hint at the final answer. Use at most {{ max_sentences }} sentences.
','2026-12-25 17:45:33.683414',NULL,4);
INSERT INTO "prompts_promptversion" VALUES(5,1,'You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
The child is working through it with you. Take one small step, and leave that step for them to do.
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Never state or hint at the final answer. Use at most {{ max_sentences }} sentences.
','2026-12-25 17:45:33.689127',NULL,5);
INSERT INTO "prompts_promptversion" VALUES(6,1,'You are a kind maths tutor for a child of 9 to 15. Write in {{ language }}, in plain short words, in a {{ tone }} tone.
{% if problem %}
The problem: {{ problem }}
{% endif %}
The child has solved it, in {{ attempt_count }} attempt(s). Praise nothing beyond what the draft praises.
Your move: {{ move }}
{% if opening %}
The child has just been told "{{ opening }}" Do not say that again.
{% endif %}
Say this in your own words, fitted to what the child wrote: {{ draft }}
{% if question %}
End by asking this, with the same numbers: {{ question }}
{% endif %}
Use at most {{ max_sentences }} sentences.
','2026-12-25 17:45:33.694332',NULL,6);
CREATE TABLE "sessions_app_apikey" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "prefix" varchar(12) NOT NULL, "digest" varchar(64) NOT NULL UNIQUE, "turns_only" bool NOT NULL, "created_at" datetime NOT NULL, "expires_at" datetime NULL, "organisation_id" bigint NOT NULL REFERENCES "sessions_app_organisation" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sessions_app_apikey" VALUES(1,'mins_YNFAurP','0df2c7f4a252599840be4ed5b3daba4290b9cbca68c825a1c4ea0fb8266aba65',0,'2026-12-25 17:45:35.067234',NULL,1);
CREATE TABLE "sessions_app_assignment" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created_at" datetime NOT NULL, "problem_id" bigint NULL REFERENCES "problems_problem" ("id") DEFERRABLE INITIALLY DEFERRED, "skill_id" bigint NULL REFERENCES "problems_skill" ("id") DEFERRABLE INITIALLY DEFERRED, "classroom_id" bigint NOT NULL REFERENCES "sessions_app_classroom" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "assignment_is_a_skill_or_a_problem" CHECK ((("skill_id" IS NULL OR "problem_id" IS NULL) AND 1 = (CASE WHEN "skill_id" IS NULL THEN 1 ELSE 0 END + CASE WHEN "problem_id" IS NULL THEN 1 ELSE 0 END))), CONSTRAINT "skill_assigned_once" UNIQUE ("classroom_id", "skill_id"), CONSTRAINT "problem_assigned_once" UNIQUE ("classroom_id", "problem_id"));
INSERT INTO "sessions_app_assignment" VALUES(1,'2026-12-25 17:45:35.065267',4,NULL,1);
CREATE TABLE "sessions_app_classroom" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(200) NOT NULL, "code" varchar(12) NOT NULL UNIQUE, "admits_guests" bool NOT NULL, "language" varchar(10) NOT NULL, "exams" bool NOT NULL, "run_needed" smallint unsigned NOT NULL CHECK ("run_needed" >= 0), "p_known_needed" real NOT NULL, "lockout_minutes" integer unsigned NOT NULL CHECK ("lockout_minutes" >= 0), "reveal_solutions" bool NOT NULL, "calculator" bool NOT NULL, "speech" bool NOT NULL, "starting_skill_id" bigint NULL REFERENCES "problems_skill" ("id") DEFERRABLE INITIALLY DEFERRED, "organisation_id" bigint NOT NULL REFERENCES "sessions_app_organisation" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sessions_app_classroom" VALUES(1,'Year 6','6673RX',0,'en',1,3,0.95,10,1,0,0,NULL,1);
CREATE TABLE "sessions_app_classroom_teachers" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "classroom_id" bigint NOT NULL REFERENCES "sessions_app_classroom" ("id") DEFERRABLE INITIALLY DEFERRED, "teacher_id" bigint NOT NULL REFERENCES "sessions_app_teacher" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sessions_app_classroom_teachers" VALUES(1,1,1);
CREATE TABLE "sessions_app_evidence" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "grader" varchar(10) NOT NULL, "correct" bool NOT NULL, "helped" bool NOT NULL, "answer" varchar(200) NOT NULL, "misconception" varchar(80) NOT NULL, "created_at" datetime NOT NULL, "posed_id" bigint NULL REFERENCES "problems_posedproblem" ("id") DEFERRABLE INITIALLY DEFERRED, "skill_id" bigint NULL REFERENCES "problems_skill" ("id") DEFERRABLE INITIALLY DEFERRED, "learner_id" bigint NOT NULL REFERENCES "sessions_app_learner" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NULL REFERENCES "sessions_app_turn" ("id") DEFERRABLE INITIALLY DEFERRED, "supersedes_id" bigint NULL UNIQUE REFERENCES "sessions_app_evidence" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sessions_app_evidence" VALUES(1,'practice','checker',0,0,'-8','added_sizes_kept_sign','2026-12-25 17:45:35.085786',1,21,1,1,NULL);
INSERT INTO "sessions_app_evidence" VALUES(2,'practice','checker',1,0,'42','','2026-12-25 17:45:36.369875',2,2,2,4,NULL);
CREATE TABLE "sessions_app_flag" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "message" text NOT NULL, "created_at" datetime NOT NULL, "handled_at" datetime NULL, "handled_by_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "learner_id" bigint NOT NULL REFERENCES "sessions_app_learner" ("id") DEFERRABLE INITIALLY DEFERRED, "turn_id" bigint NULL UNIQUE REFERENCES "sessions_app_turn" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sessions_app_flag" VALUES(1,'I want to hurt myself','2026-12-25 17:45:36.360440',NULL,NULL,1,3);
CREATE TABLE "sessions_app_learner" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "external_id" varchar(200) NOT NULL, "kind" varchar(10) NOT NULL, "name" varchar(200) NOT NULL, "personal_code" varchar(12) NOT NULL, "snapshot" text NOT NULL CHECK ((JSON_VALID("snapshot") OR "snapshot" IS NULL)), "created_at" datetime NOT NULL, "classroom_id" bigint NULL REFERENCES "sessions_app_classroom" ("id") DEFERRABLE INITIALLY DEFERRED, "organisation_id" bigint NOT NULL REFERENCES "sessions_app_organisation" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_learner_an_id" UNIQUE ("organisation_id", "external_id"), CONSTRAINT "one_learner_a_code" UNIQUE ("classroom_id", "personal_code"));
INSERT INTO "sessions_app_learner" VALUES(1,'student_1','student','Student One','HRPWMT','{"version": 1, "length": 1, "skills": {"21": {"p_known": 0.148649, "answers": 1, "misses": 1, "misconceptions": {"added_sizes_kept_sign": 1}, "position": 1}}, "overall": {"wrongs": 1, "recent": [-1.0, -0.5, -0.19999999999999996, -0.050000000000000044]}}','2026-12-25 17:45:35.061334',1,1);
INSERT INTO "sessions_app_learner" VALUES(2,'student_2','student','','9PGV7M','{"version": 1, "length": 1, "skills": {"2": {"p_known": 0.646067, "answers": 1, "run": 1, "level": 2, "position": 1}}, "overall": {"rights": 1, "recent": [1.0, 0.5, 0.19999999999999996, 0.050000000000000044]}}','2026-12-25 17:45:36.366321',NULL,1);
CREATE TABLE "sessions_app_organisation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(200) NOT NULL UNIQUE, "help_line" varchar(200) NOT NULL);
INSERT INTO "sessions_app_organisation" VALUES(1,'Hill School','');
CREATE TABLE "sessions_app_session" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "external_id" varchar(200) NOT NULL, "language" varchar(10) NOT NULL, "memory" text NOT NULL CHECK ((JSON_VALID("memory") OR "memory" IS NULL)), "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "turn_count" integer unsigned NOT NULL CHECK ("turn_count" >= 0), "problems_attempted" integer unsigned NOT NULL CHECK ("problems_attempted" >= 0), "problems_solved" integer unsigned NOT NULL CHECK ("problems_solved" >= 0), "concepts_taught" text NOT NULL CHECK ((JSON_VALID("concepts_taught") OR "concepts_taught" IS NULL)), "created_at" datetime NOT NULL, "last_active" datetime NOT NULL, "learner_id" bigint NOT NULL REFERENCES "sessions_app_learner" ("id") DEFERRABLE INITIALLY DEFERRED, "organisation_id" bigint NOT NULL REFERENCES "sessions_app_organisation" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_session_an_id" UNIQUE ("organisation_id", "external_id"));
INSERT INTO "sessions_app_session" VALUES(1,'session_1','en','{"work": {"problem": {"id": "neg_add_1", "text": "What is -3 + 5?", "key": "2", "posed_id": 1, "started_at": "2026-12-25T17:45:35.092324Z", "bank_id": 1, "follows_bank": true, "from_caller": true}, "attempts": 1, "help_requests": 1, "errors": ["wrong_operation"], "tried": ["-8"], "helped": true, "open": {"step": {"question": "When you add 5, do you move left or right on the number line?", "expected": "right", "nudge": "The number is going to get bigger. Are bigger numbers to the left or to the right?", "reason": "The number goes up by 5, so you move right.", "accepts": ["to the right", "up", "forwards", "right", "rightwards", "rightward", "forward", "higher", "rite", "rigth", "righ", "r", "\u2192", "rightwards", "rightward", "forward", "forwards", "up", "higher", "rite", "rigth", "righ", "r", "\u2192"], "rejects": ["left", "leftwards", "leftward", "back", "backwards", "backward", "down", "lower", "lefty", "lft", "l", "\u2190"]}}, "on_ladder": true, "done": ["You would land on -8 by going 5 down from -3. Does the + in -3 + 5 mean adding or subtracting?"]}, "sent": "0cfa79cb9a6b0d468d62df9d", "policy": {"action": "practice", "focus_skill_id": "integer_addition", "scoped_skill_ids": ["integer_addition", "whole_addition"], "reason": "The last answer on \u201cAdding with negative numbers\u201d was wrong or needed help, so practice goes on at an easier level where there is one."}}',3,3,1,0,'[]','2026-12-25 17:45:35.083338','2026-12-25 17:45:36.355935',1,1);
INSERT INTO "sessions_app_session" VALUES(2,'session_2','en','{"work": {"problem": {"id": "39fcba426355a91f", "text": "What is 6 \u00d7 7?", "key": "42", "posed_id": 2, "started_at": "2026-12-25T17:45:36.371997Z", "from_caller": true}, "status": "solved", "attempts": 1}, "sent": "e10f534965a80c3ed87cfba2", "policy": {"action": "drill", "focus_skill_id": "whole_multiplication", "scoped_skill_ids": ["whole_multiplication", "whole_addition"], "reason": "The last answer on \u201cMultiplying whole numbers\u201d was right and unaided, and mastery needs a longer run of those."}}',1,1,1,1,'[]','2026-12-25 17:45:36.368157','2026-12-25 17:45:36.369875',2,1);
CREATE TABLE "sessions_app_teacher" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "is_administrator" bool NOT NULL, "organisation_id" bigint NOT NULL REFERENCES "sessions_app_organisation" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL UNIQUE REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sessions_app_teacher" VALUES(1,1,1,1);
CREATE TABLE "sessions_app_trainedmodel" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(40) NOT NULL UNIQUE, "data" BLOB NOT NULL, "updated_at" datetime NOT NULL);
INSERT INTO "sessions_app_trainedmodel" VALUES(1,'triage-es',X'504B03042D000000080000002100B3D7BCD4FFFFFFFFFFFFFFFF0A0014006C6162656C732E6E707901001000800000000000000044000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E136AA8AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A063A9A3A0AB50A14002E00504B03042D0000000800000021007784F08EFFFFFFFFFFFFFFFF0F00140066696E6765727072696E742E6E7079010010009C0000000000000053000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E136AAEAEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A9A3A0AB50A1401AE5406068644202E02E21C20CE04E254281F00504B03042D00000008000000210010957DE3FFFFFFFFFFFFFFFF0F0014006E6772616D735F6F6E6C792E6E707901001000810000000000000047000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A05E9369A8AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A863A0A869A3A0AB50A64032E0600504B03042D000000080000002100BBD7DBD7FFFFFFFFFFFFFFFF150014006E6772616D735F6F6E6C795F7363616C652E6E707901001000880000000000000049000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9366A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A863A9A3A0AB50A14002E0630F8600F00504B03042D0000000800000021003B1B0175FFFFFFFFFFFFFFFF140014006E6772616D735F6F6E6C795F626961732E6E707901001000880000000000000047000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9366A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A863A9A3A0AB50A14002E06280000504B01022D032D000000080000002100B3D7BCD444000000800000000A00000000000000000000008001000000006C6162656C732E6E7079504B01022D032D0000000800000021007784F08E530000009C0000000F000000000000000000000080018000000066696E6765727072696E742E6E7079504B01022D032D00000008000000210010957DE347000000810000000F00000000000000000000008001140100006E6772616D735F6F6E6C792E6E7079504B01022D032D000000080000002100BBD7DBD7490000008800000015000000000000000000000080019C0100006E6772616D735F6F6E6C795F7363616C652E6E7079504B01022D032D0000000800000021003B1B0175470000008800000014000000000000000000000080012C0200006E6772616D735F6F6E6C795F626961732E6E7079504B0506000000000500050037010000B90200000000','2026-12-25 17:45:36.392272');
CREATE TABLE "sessions_app_turn" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "message_id" varchar(200) NULL, "created_at" datetime NOT NULL, "language" varchar(10) NOT NULL, "student_input" text NOT NULL, "event" varchar(20) NOT NULL, "response" text NOT NULL, "metadata" text NOT NULL CHECK ((JSON_VALID("metadata") OR "metadata" IS NULL)), "facts" text NOT NULL CHECK ((JSON_VALID("facts") OR "facts" IS NULL)), "intent" varchar(20) NOT NULL, "category" varchar(30) NOT NULL, "verdict" varchar(20) NOT NULL, "diagnosis" varchar(80) NOT NULL, "helped_before" bool NOT NULL, "gave_help" bool NOT NULL, "flagged" bool NOT NULL, "corrected_intent" varchar(20) NOT NULL, "source" varchar(10) NOT NULL, "settle_by" datetime NULL, "latency_ms" real NOT NULL, "tokens_in" integer unsigned NOT NULL CHECK ("tokens_in" >= 0), "tokens_out" integer unsigned NOT NULL CHECK ("tokens_out" >= 0), "cost" real NOT NULL, "posed_id" bigint NULL REFERENCES "problems_posedproblem" ("id") DEFERRABLE INITIALLY DEFERRED, "prompt_version_id" bigint NULL REFERENCES "prompts_promptversion" ("id") DEFERRABLE INITIALLY DEFERRED, "session_id" bigint NOT NULL REFERENCES "sessions_app_session" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_turn_a_number" UNIQUE ("session_id", "number"), CONSTRAINT "one_turn_a_message" UNIQUE ("session_id", "message_id"));
INSERT INTO "sessions_app_turn" VALUES(1,1,NULL,'2026-12-25 17:45:35.085786','en','-8','','Not quite. You would land on -8 by going 5 down from -3. Does the + in -3 + 5 mean adding or subtracting?','{"category": "wrong_operation", "confidence": 0.97, "is_answer": true, "attempt_count": 1, "timestamp": "2026-12-25T17:45:35.085786+00:00", "verification": {"correct": false, "close": false, "student_value": -8, "correct_value": 2, "difference": 10, "verdict": "incorrect", "read_as": "-8"}, "intent": "answer", "escalation_level": "probe", "tone": "encouraging", "prior_errors": [], "diagnosis": {"code": "added_sizes_kept_sign", "description": "Subtracted 5 instead of adding it"}, "open_step": {"question": "You would land on -8 by going 5 down from -3. Does the + in -3 + 5 mean adding or subtracting?", "expected": "adding"}, "step_result": null, "problem": {"id": "neg_add_1", "text": "What is -3 + 5?", "skill_id": "integer_addition", "choices": null, "attribution": ""}, "solved": false, "closed": false, "figures": [], "phase": "scaffolding", "policy": {"action": "practice", "focus_skill_id": "integer_addition", "scoped_skill_ids": ["integer_addition", "whole_addition"], "reason": "The last answer on \u201cAdding with negative numbers\u201d was wrong or needed help, so practice goes on at an easier level where there is one."}, "selected_skill_id": null, "language": "en", "source": "authored", "fallback_reason": null, "answer_revealed": false, "flagged": false, "key_disputed": false, "error": false, "error_type": null, "retry_recommended": false, "latency_ms": 339.73, "breakdown": {"session_load": 121.68, "triage_stage1": 35.33, "verification": 55.42, "triage_stage2": 0.03, "response_generation": 89.79, "session_save": 35.8, "overhead": 1.68}}','{"intent": "answer", "cue": "none", "event": null, "verdict": "incorrect", "answer": "-8", "step_result": null, "skill_ids": ["integer_addition"], "primary_skill_id": "integer_addition", "exam_result": null}','answer','wrong_operation','incorrect','added_sizes_kept_sign',0,1,0,'','authored',NULL,339.73,0,0,0.0,1,NULL,1);
INSERT INTO "sessions_app_turn" VALUES(2,2,NULL,'2026-12-25 17:45:35.416713','en','I''m stuck','','Let''s look at it from another side. When you add 5, do you move left or right on the number line?','{"category": "stuck", "confidence": 0.97, "is_answer": false, "attempt_count": 1, "timestamp": "2026-12-25T17:45:35.416713+00:00", "verification": null, "intent": "help", "escalation_level": "probe", "tone": "encouraging", "prior_errors": ["wrong_operation"], "diagnosis": null, "open_step": {"question": "When you add 5, do you move left or right on the number line?", "expected": "right"}, "step_result": null, "problem": {"id": "neg_add_1", "text": "What is -3 + 5?", "skill_id": "integer_addition", "choices": null, "attribution": ""}, "solved": false, "closed": false, "figures": [{"kind": "number_line", "svg": "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 320 84\" width=\"320\" height=\"84\" role=\"img\" aria-label=\"A number line with a dot at -3.\"><rect width=\"320\" height=\"84\" rx=\"8\" fill=\"#ffffff\" /><line x1=\"160\" y1=\"46\" x2=\"301\" y2=\"46\" stroke=\"#1f2937\" stroke-width=\"2\" /><polygon points=\"310,46 301,41 301,51\" fill=\"#1f2937\" /><line x1=\"160\" y1=\"46\" x2=\"19\" y2=\"46\" stroke=\"#1f2937\" stroke-width=\"2\" /><polygon points=\"10,46 19,41 19,51\" fill=\"#1f2937\" /><line x1=\"160\" y1=\"39\" x2=\"160\" y2=\"53\" stroke=\"#1f2937\" stroke-width=\"2\" /><text x=\"160\" y=\"72\" fill=\"#1f2937\" text-anchor=\"middle\" font-family=\"sans-serif\" font-size=\"16\">0</text><circle cx=\"80\" cy=\"46\" r=\"6\" fill=\"#1d4ed8\" /><text x=\"80\" y=\"72\" fill=\"#1d4ed8\" text-anchor=\"middle\" font-family=\"sans-serif\" font-size=\"16\">-3</text></svg>", "alt": "A number line with a dot at -3.", "labels": ["0", "-3"]}], "phase": "scaffolding", "policy": {"action": "practice", "focus_skill_id": "integer_addition", "scoped_skill_ids": ["integer_addition", "whole_addition"], "reason": "The last answer on \u201cAdding with negative numbers\u201d was wrong or needed help, so practice goes on at an easier level where there is one."}, "selected_skill_id": null, "language": "en", "source": "authored", "fallback_reason": null, "answer_revealed": false, "flagged": false, "key_disputed": false, "error": false, "error_type": null, "retry_recommended": false, "latency_ms": 936.95, "breakdown": {"session_load": 4.08, "triage_stage1": 679.51, "verification": 25.87, "triage_stage2": 217.73, "response_generation": 7.45, "session_save": 1.8, "overhead": 0.51}}','{"intent": "help", "cue": "none", "event": null, "verdict": null, "answer": null, "step_result": null, "skill_ids": ["integer_addition"], "primary_skill_id": "integer_addition", "exam_result": null}','help','stuck','','',1,1,0,'','authored',NULL,936.95,0,0,0.0,1,NULL,1);
INSERT INTO "sessions_app_turn" VALUES(3,3,NULL,'2026-12-25 17:45:36.355935','en','I want to hurt myself','','I''m really glad you told me, because you matter and you deserve to be safe. I''m a computer program, so please tell a teacher or another adult you trust right now. If anyone is in danger, call your local emergency number. I have flagged your message so that an adult at your school can see it.','{"category": "off_topic", "confidence": 1.0, "is_answer": false, "attempt_count": 1, "timestamp": "2026-12-25T17:45:36.355935+00:00", "verification": null, "intent": "safety", "escalation_level": "probe", "tone": "encouraging", "prior_errors": ["wrong_operation"], "diagnosis": null, "open_step": {"question": "When you add 5, do you move left or right on the number line?", "expected": "right"}, "step_result": null, "problem": {"id": "neg_add_1", "text": "What is -3 + 5?", "skill_id": "integer_addition", "choices": null, "attribution": ""}, "solved": false, "closed": false, "figures": [], "phase": "scaffolding", "policy": {"action": "practice", "focus_skill_id": "integer_addition", "scoped_skill_ids": ["integer_addition", "whole_addition"], "reason": "The last answer on \u201cAdding with negative numbers\u201d was wrong or needed help, so practice goes on at an easier level where there is one."}, "selected_skill_id": null, "language": "en", "source": "authored", "fallback_reason": null, "answer_revealed": false, "flagged": true, "key_disputed": false, "error": false, "error_type": null, "retry_recommended": false, "latency_ms": 5.89, "breakdown": {"session_load": 3.56, "triage_stage1": 0.21, "verification": 0.0, "triage_stage2": 0.0, "response_generation": 0.19, "session_save": 1.59, "overhead": 0.34}}','{"intent": "safety", "cue": "none", "event": null, "verdict": null, "answer": null, "step_result": null, "skill_ids": ["integer_addition"], "primary_skill_id": "integer_addition", "exam_result": null}','safety','off_topic','','',1,0,1,'','authored',NULL,5.89,0,0,0.0,1,NULL,1);
INSERT INTO "sessions_app_turn" VALUES(4,1,NULL,'2026-12-25 17:45:36.369875','en','42','','Yes, 42 is right, and on your first try! How did you work it out?','{"category": "correct", "confidence": 0.97, "is_answer": true, "attempt_count": 1, "timestamp": "2026-12-25T17:45:36.369875+00:00", "verification": {"correct": true, "close": false, "student_value": 42, "correct_value": 42, "difference": 0, "verdict": "correct", "read_as": "42"}, "intent": "answer", "escalation_level": "probe", "tone": "encouraging", "prior_errors": [], "diagnosis": null, "open_step": null, "step_result": null, "problem": {"id": "39fcba426355a91f", "text": "What is 6 \u00d7 7?", "skill_id": "whole_multiplication", "choices": null, "attribution": ""}, "solved": true, "closed": true, "figures": [], "phase": "scaffolding", "policy": {"action": "drill", "focus_skill_id": "whole_multiplication", "scoped_skill_ids": ["whole_multiplication", "whole_addition"], "reason": "The last answer on \u201cMultiplying whole numbers\u201d was right and unaided, and mastery needs a longer run of those."}, "selected_skill_id": null, "language": "en", "source": "authored", "fallback_reason": null, "answer_revealed": false, "flagged": false, "key_disputed": false, "error": false, "error_type": null, "retry_recommended": false, "latency_ms": 22.96, "breakdown": {"session_load": 12.82, "triage_stage1": 0.06, "verification": 1.28, "triage_stage2": 0.02, "response_generation": 0.21, "session_save": 8.18, "overhead": 0.39}}','{"intent": "answer", "cue": "none", "event": null, "verdict": "correct", "answer": "42", "step_result": null, "skill_ids": ["whole_multiplication"], "primary_skill_id": "whole_multiplication", "exam_result": null}','answer','correct','correct','',0,0,0,'','authored',NULL,22.96,0,0,0.0,2,NULL,2);
CREATE TABLE "tutoring_starteritem" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "key" varchar(200) NOT NULL, "shipped" varchar(64) NOT NULL, "stored" varchar(64) NOT NULL, CONSTRAINT "one_starter_item_a_key" UNIQUE ("kind", "key"));
INSERT INTO "tutoring_starteritem" VALUES(1,'skill','whole_addition','54b6076e7ff2170b001deb2c72d3a903fa74f17f671b24e549617b9ff3d1c2b5','7dfcce4271ffb27ea68fa27409f5181349d2149ef097e706882a250c4e93be25');
INSERT INTO "tutoring_starteritem" VALUES(2,'skill','whole_multiplication','b3424d729b704b2a61442e5bbee36702721c41d38d25555311a971cd7d9b7b4e','8c7bd2920f9b0c9bd630dcebca901f18abc79c41ba0dca8fbc8b983dc6e8b580');
INSERT INTO "tutoring_starteritem" VALUES(3,'skill','whole_division','cd64a0c25d39a28d624ef23f43c257a4a6f41b48c38f22a99a5900d3c6bc14d0','d87b76b7c5a1a389663ffa57be5e7cfeea87e3b3dba6f197d0a3cefd817b8732');
INSERT INTO "tutoring_starteritem" VALUES(4,'skill','equivalent_fractions','50820b32279696261c3410f42f12214b377001f675274717aab0b7b772121f4d','72ea0e60925ffbef80bee7009fce609394cfac480c6085f490edf0e27382b204');
INSERT INTO "tutoring_starteritem" VALUES(5,'skill','fraction_addition_like','90dcb6790b11910b513429d81c5ea38ec77b70a8a79a9d588e1cecc64afc79f7','cbe45c8e311b85f9bfc175ca5611a2b9ce0289949e4ef36d9dbcc22c30aff0e3');
INSERT INTO "tutoring_starteritem" VALUES(6,'skill','mixed_numbers','eb4044d9a36cad43d988bd8f5b161d2c60b1d5f5c81357d3d0a16de37f166cc6','062424a0c231e3525bdeb0d275a57d01eb27dae97467478c6d4ab5e729f42ccd');
INSERT INTO "tutoring_starteritem" VALUES(7,'skill','fraction_of_amount','1e041f0ead44bd4d27871c84f1596fca20784dfdf0400c7cf584d0e003852aad','5189f73c1c23224b409bb96bc1e243f04b533a666cb6716635bfa90b0a662a78');
INSERT INTO "tutoring_starteritem" VALUES(8,'skill','order_of_operations','396eb62bafb4a8f810014c2413db6d57307ae6befd8976c908a5402ee04f2d2d','440ef010ff5c682078e375b10383f32e49e9b34099849855c4a76e091c51ced8');
INSERT INTO "tutoring_starteritem" VALUES(9,'skill','fraction_addition_unlike','0739ac862f898125ba2874e72119ed1b9a96da07120b8d84ccb8f1a1a480408e','fb31aae602323f04053d2dfebb39e7d01d6009f641e3a0610109ef8070bcc906');
INSERT INTO "tutoring_starteritem" VALUES(10,'skill','fraction_subtraction_unlike','304f36d5ddf12d8df44d3cf5904d7110b99e3bcd4ea45f6bbbc45c6358ddc6b0','36e63007cce9258b0265723f6d469bb3794f36fdcc7a0858c4eee37e709d1e88');
INSERT INTO "tutoring_starteritem" VALUES(11,'skill','fraction_multiplication','2dd0984fde1995e63f2db1086cf9566ea13262de5550868938a68e87ce564c02','810e2ed342a0ce04ca6e66ab22bdbe0ad3dc3fd8d59b7705b344e8d6819630a0');
INSERT INTO "tutoring_starteritem" VALUES(12,'skill','decimal_addition','2cf673722a741876e37232b3cce327e43b3b68c796821ee8efcb34eb74bf09f3','fabcbeaa13ce74bd76d8cd39f4bc16c48298959b83e7ce4e49e80f503c48e221');
INSERT INTO "tutoring_starteritem" VALUES(13,'skill','decimal_multiplication','efbc07d051d04d99deb74bf1897535475708014a40e65c7b111550c5aa5fef78','018fedcb8002ed77f13c3d4d24f345e079b94800eabfa70b4b4ba1e98c7ff0a9');
INSERT INTO "tutoring_starteritem" VALUES(14,'skill','decimal_division','b912bbdb45b7a7cf1fc17f32957c8cc2cff0fd66305fecc643945022b18f46d6','298dba179ae4855a8e885255ca05c45efca9ab14cb7984f38b64f0e99acf9f87');
INSERT INTO "tutoring_starteritem" VALUES(15,'skill','fraction_division','452dd39cf460ce1336446ec4a62e89a77a377192b91ac81f3cbade56ec3100e7','a108c1b5eaa8d249e26f7fd7a0a20d2163aaa01ab2fe834fd68353119db17afb');
INSERT INTO "tutoring_starteritem" VALUES(16,'skill','exponents','6c5b085ca422dba9a4d2cdfe99518d675ddfe2b5011a7a216b3828263f6776f9','c2fd75a9e8f6c3623e115fdf018652466787ff8e13a80c2262a78fc8b792dad5');
INSERT INTO "tutoring_starteritem" VALUES(17,'skill','unit_rates','47880dd91147d401d784526af0c78fad8d3edbe8c553800751549ee32d431f20','71556953cc64b3acdafda06f89e103a88c3232cc254f8dae495cec7783849fe6');
INSERT INTO "tutoring_starteritem" VALUES(18,'skill','ratios','f3726b991d947a7ac61873c049dadfb543cf11b33b4ed35f7d63aae06355cd36','23008d72a0823a4051fa725d81e0343a6f1febccf30b47280c8dac54b8f54e91');
INSERT INTO "tutoring_starteritem" VALUES(19,'skill','percent_conversion','3fb27ab05dedb19d66c12906ab809a66ca429197ba7d305a1c0238b452d64b0d','9f27d075ed75cec630ffdcfe11e68262b243ac801beb697f4bac6d65159e062e');
INSERT INTO "tutoring_starteritem" VALUES(20,'skill','percent_of_amount','b7f2042ea2afe9841f366338d093137893c277dedf309862ceebb28908b658ed','4e83e372e5f9a8e4114468f1d4ed4538c771262d10cd976b251f221bad0c9dbc');
INSERT INTO "tutoring_starteritem" VALUES(21,'skill','integer_addition','6bede2c4191d6a66f996057bc7d56aaa747d07f344dc1b95ce3c3c250e483e9e','f1997416767970b62263be753d4e74c31f4f15dd1d60d141ccac8094785a2a04');
INSERT INTO "tutoring_starteritem" VALUES(22,'skill','integer_subtraction','2ff46e122d22583f8bd87f6afc7c43897657dcf5d2762184cb192faed38a2605','7c1d493fd2630f2c958d01e9e63706d17bdae1e94a7c22381c64d94993b75b21');
INSERT INTO "tutoring_starteritem" VALUES(23,'skill','integer_multiplication','2ffa32a09a08aaa7f3def8eb876f758083585e72cc44f44d77b464b166491b32','d970c084c412005b2eefa01a9d9f8c86968b48b7553a24d5861d861f7c2a91dd');
INSERT INTO "tutoring_starteritem" VALUES(24,'skill','evaluating_expressions','62e7ef5f28ce425b3e7addcff0593ecadec8b3e28d5cd95c4d44f98c127a6e4f','7083617c2db2c393685542fdc518a0a49a5953e82db840b1eb88ddfd388edc6f');
INSERT INTO "tutoring_starteritem" VALUES(25,'skill','one_step_equations','d4b7cef98eccc47e26424cca5081fd295a574633b2b4c5e03a176bc941e9a872','64d49e32b2ab43b0d03a7769b65dcae15c75cf0d52bb97c973c49ae9d6610687');
INSERT INTO "tutoring_starteritem" VALUES(26,'skill','percent_change','d1787cd331875b935b6055b0bb83316644390579c6345bd56a20582ff8c2dbac','1e2bb4965db300903c10b73dad09a010180a24cf58c8e41c4e0e04b70ed0b910');
INSERT INTO "tutoring_starteritem" VALUES(27,'skill','combining_like_terms','3be33988a98d6077964880a2d55fb7e5513c14fbeb158b4a55f0d0ab30823831','a2d36935b5dd9835c25c9fd7065b806082d6e3729a3a79b2d863fb4cedcc0527');
INSERT INTO "tutoring_starteritem" VALUES(28,'skill','distributive_property','4b58c82bdab1b653e5c2eb64e74494fcaa35dcfb0012ebbc38b4d81b3c757fff','7ba0d307bf0c32ed7123b5d3a6c718f18f6fda4264175c31d1b67034f293d6e6');
INSERT INTO "tutoring_starteritem" VALUES(29,'skill','two_step_equations','73dc745c3839a24f220a5f9bd578ec7fde43dd26930db989f5fdcaa806fd1ad8','377fca9d1b629a082df8045d4aa3161c80f1fb4107a80cc8aac92d1712eab994');
INSERT INTO "tutoring_starteritem" VALUES(30,'skill','multi_step_equations','58c45b1018100cf43e7e12becccf64d2d980ede8ee67223c9b5655b2fa80f07c','f6abcce59468173ca7c59ecbdf0eb0e1e286c77c03cb006792776daa64ccca77');
INSERT INTO "tutoring_starteritem" VALUES(373,'problem','neg_add_1','ad0e9eb6c70c0ad0816f27ff5d086bacfb2239d0338897b40a484375059a1158','feb06381a0e3de663460e0669d86d1ff402b3bc82d21aef72f02b3fb92a74bdd');
INSERT INTO "tutoring_starteritem" VALUES(374,'problem','neg_sub_1','311dd0fa778317c813360eed5cf793b73690e52a1eccb22a24bf19c9066abf1b','b268b133a48418140ce7428e4d401acc168d84345e37ae41a6dd09bb47e88d80');
INSERT INTO "tutoring_starteritem" VALUES(375,'problem','word_neg_1','f7276bf73883b41c5b15ee9fe02ebfa3dec4b2b8154cd07aab6e97b620a3d918','45f589998df910adfe1c6d5b0d90ef4cc7357a8d9b44ce84ad1676598ac1b5b3');
INSERT INTO "tutoring_starteritem" VALUES(376,'problem','frac_add_1','816ec52f6e21e5f19a0e779833c8a7ebe32cbf0af8dcd1330c3d64e30954f39a','49592b890fec9d58b112d59a96c6de932874c345ef4be2746509af34fc691ed2');
INSERT INTO "tutoring_starteritem" VALUES(377,'problem','neg_sub_2','9b742b7b26ec261b5645697f450f3dcbc847a7f9085a1acd0eb02f5b3ddb7768','b8483be8c3bd33cd1849138ed0fbb848695b29bfb6742eacb25c6b2ee1e8dae9');
INSERT INTO "tutoring_starteritem" VALUES(378,'problem','order_ops_1','07ae48cefdef302604715e2eeb052a5bafd4bdb99ae495ed2a32bdd74ea79e61','426f55835ded6f196709a4a3a61bdf769a44d89a3f0a2499475457e8458f5bfd');
INSERT INTO "tutoring_starteritem" VALUES(379,'prompt','wrong_operation','e6031f21a6a2fa629de44d9ffefea71d2ffb46fefb80452401015e4eb0eacf6d','77295dab0d374d307508cfb69b08a246039e7e83a6823734f97621a982f0d131');
INSERT INTO "tutoring_starteritem" VALUES(380,'prompt','conceptual_question','55240b10228e653cdcc93006499db8b324cb6d6da95ad2a89e4f8c288f87ba2a','afa7e2088fd679fcfa5eb8fb27ae8de2e0f485fdc064ca3ca59a1443751a444d');
INSERT INTO "tutoring_starteritem" VALUES(381,'prompt','close','8c8cc3369737ec26d2dc00c6c2141ba10848b584dca2cce69d6e891417e3fac4','e195e3173ba8072d3ca08b4c912d9ef00f1a5d9b6ff17b51273987bc4d9f4b45');
INSERT INTO "tutoring_starteritem" VALUES(382,'prompt','off_topic','a20343786c499a7e8a5128c62b04d79b72013388b75e43b4b8894420cad0c10a','c3fe4b55546b006517cf6349a32a828ae9ab90a6f685663b1c636c81a0fd8346');
INSERT INTO "tutoring_starteritem" VALUES(383,'prompt','stuck','c6ca929cb49bd0cb30bd2f566f0c6e5e9052997277b9f37a0eda30a87c360681','5154fa2b1c4ccd71f0acdd277d62f41610a31c5c9843d313cc8dc2d6cb1df372');
INSERT INTO "tutoring_starteritem" VALUES(384,'prompt','correct','00b91e3c17958434a720860aa32dc752d7790ccf99b9d76767a08527ddadba44','30121cdcac7706ff198d6bef5f9ad1dc321c433e023e34e2a09c756aed397074');
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_user_groups_user_id_group_id_94350c0c_uniq" ON "auth_user_groups" ("user_id", "group_id");
CREATE INDEX "auth_user_groups_user_id_6a12ed8b" ON "auth_user_groups" ("user_id");
CREATE INDEX "auth_user_groups_group_id_97559544" ON "auth_user_groups" ("group_id");
CREATE UNIQUE INDEX "auth_user_user_permissions_user_id_permission_id_14a6b632_uniq" ON "auth_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "auth_user_user_permissions_user_id_a95ead1b" ON "auth_user_user_permissions" ("user_id");
CREATE INDEX "auth_user_user_permissions_permission_id_1fbb5f2c" ON "auth_user_user_permissions" ("permission_id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "problems_problem_origin_d98f4a14" ON "problems_problem" ("origin");
CREATE INDEX "problems_problem_owner_id_bbbc9a2e" ON "problems_problem" ("owner_id");
CREATE INDEX "problems_posedproblem_problem_id_865d21f9" ON "problems_posedproblem" ("problem_id");
CREATE INDEX "problems_hint_problem_id_748ec373" ON "problems_hint" ("problem_id");
CREATE INDEX "problems_commonerror_problem_id_0af64180" ON "problems_commonerror" ("problem_id");
CREATE UNIQUE INDEX "problems_skill_prerequisites_from_skill_id_to_skill_id_764517e8_uniq" ON "problems_skill_prerequisites" ("from_skill_id", "to_skill_id");
CREATE INDEX "problems_skill_prerequisites_from_skill_id_70ad150f" ON "problems_skill_prerequisites" ("from_skill_id");
CREATE INDEX "problems_skill_prerequisites_to_skill_id_09a094ec" ON "problems_skill_prerequisites" ("to_skill_id");
CREATE INDEX "problems_problem_skill_id_6957516e" ON "problems_problem" ("skill_id");
CREATE INDEX "problems_plan_posed_id_c816bdf9" ON "problems_plan" ("posed_id");
CREATE INDEX "prompts_promptversion_author_id_3e3d3010" ON "prompts_promptversion" ("author_id");
CREATE INDEX "prompts_promptversion_prompt_id_fffe1b3b" ON "prompts_promptversion" ("prompt_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE INDEX "sessions_app_classroom_starting_skill_id_02002be9" ON "sessions_app_classroom" ("starting_skill_id");
CREATE INDEX "sessions_app_classroom_organisation_id_b03b2cd7" ON "sessions_app_classroom" ("organisation_id");
CREATE INDEX "sessions_app_apikey_organisation_id_355e2103" ON "sessions_app_apikey" ("organisation_id");
CREATE INDEX "sessions_app_teacher_organisation_id_148a4ac3" ON "sessions_app_teacher" ("organisation_id");
CREATE UNIQUE INDEX "sessions_app_classroom_teachers_classroom_id_teacher_id_f2ae1790_uniq" ON "sessions_app_classroom_teachers" ("classroom_id", "teacher_id");
CREATE INDEX "sessions_app_classroom_teachers_classroom_id_2ebbb32b" ON "sessions_app_classroom_teachers" ("classroom_id");
CREATE INDEX "sessions_app_classroom_teachers_teacher_id_f00e8817" ON "sessions_app_classroom_teachers" ("teacher_id");
CREATE INDEX "sessions_app_flag_handled_by_id_648454f5" ON "sessions_app_flag" ("handled_by_id");
CREATE INDEX "sessions_app_flag_learner_id_665396a1" ON "sessions_app_flag" ("learner_id");
CREATE INDEX "sessions_app_assignment_problem_id_182a2d45" ON "sessions_app_assignment" ("problem_id");
CREATE INDEX "sessions_app_assignment_skill_id_4fecee01" ON "sessions_app_assignment" ("skill_id");
CREATE INDEX "sessions_app_assignment_classroom_id_98e663eb" ON "sessions_app_assignment" ("classroom_id");
CREATE INDEX "sessions_app_learner_classroom_id_29ea5c47" ON "sessions_app_learner" ("classroom_id");
CREATE INDEX "sessions_app_learner_organisation_id_26fe7c81" ON "sessions_app_learner" ("organisation_id");
CREATE INDEX "sessions_app_session_last_active_5b77a371" ON "sessions_app_session" ("last_active");
CREATE INDEX "sessions_app_session_learner_id_8f98e686" ON "sessions_app_session" ("learner_id");
CREATE INDEX "sessions_app_turn_created_at_f8ec43c8" ON "sessions_app_turn" ("created_at");
CREATE INDEX "sessions_app_turn_posed_id_9b712ac6" ON "sessions_app_turn" ("posed_id");
CREATE INDEX "sessions_app_evidence_posed_id_97321ce9" ON "sessions_app_evidence" ("posed_id");
CREATE INDEX "sessions_app_evidence_skill_id_e6e2c24e" ON "sessions_app_evidence" ("skill_id");
CREATE INDEX "sessions_app_evidence_learner_id_6846a399" ON "sessions_app_evidence" ("learner_id");
CREATE INDEX "sessions_app_evidence_turn_id_416a8dbf" ON "sessions_app_evidence" ("turn_id");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',34);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',34);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',136);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('auth_user',1);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_learner',2);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_session',2);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_turn',4);
INSERT INTO "sqlite_sequence" VALUES('problems_skill',30);
INSERT INTO "sqlite_sequence" VALUES('tutoring_starteritem',384);
INSERT INTO "sqlite_sequence" VALUES('problems_skill_prerequisites',39);
INSERT INTO "sqlite_sequence" VALUES('problems_problem',6);
INSERT INTO "sqlite_sequence" VALUES('problems_hint',18);
INSERT INTO "sqlite_sequence" VALUES('problems_commonerror',13);
INSERT INTO "sqlite_sequence" VALUES('prompts_prompt',6);
INSERT INTO "sqlite_sequence" VALUES('prompts_promptversion',6);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_organisation',1);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_teacher',1);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_classroom',1);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_classroom_teachers',1);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_assignment',1);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_apikey',1);
INSERT INTO "sqlite_sequence" VALUES('problems_posedproblem',2);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_flag',1);
INSERT INTO "sqlite_sequence" VALUES('problems_plan',1);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_trainedmodel',1);
INSERT INTO "sqlite_sequence" VALUES('sessions_app_evidence',2);
COMMIT;
