# The words that rules.yaml and safety.yaml are written in. docs/triage.md explains the notation.

# Whether the embedding model knows this language.
embeddings: yes

# A word, and how children type it. Apostrophes are dropped before this list is read.
spellings:
  a lot: alot
  about: abt bout abowt abot
  add: ad
  again: agen agian agin
  alive: aliv
  and: nd
  another: anuther anotha nother
  answer: anser awnser answr ansr ans anwser answe anwer ansewr asnwer awnswer anserw ansur answere awser aswer
  answers: ansers awnsers anwsers
  anymore: anymor enymore anymoar nemore
  are you: ru
  because: cuz coz cus bc becuz becos becaus becuase bcuz cos becouse becus
  beats: beets
  boyfriend: bf
  brother: bruther brothr broter
  bruises: bruses brooses bruzes bruzis
  can: cn
  cant: cannot cnt kant carnt
  come on: cmon
  confused: confuzed confusd confuzd
  cool: kool
  cutting: cuting cuttin
  dad: daddy father dada papa
  dead: ded
  die: dye
  divide: devide divid
  does: dose duz dos
  doesnt: dosent dosnt doesent
  dont: dnt donot dunt dount
  dont know: dunno donno duno
  dumb: dum
  example: exampel egzample exmple
  favorite: favourite fav fave favrit favrite favorit
  food: fud
  friend: freind frend fren
  give me: gimme gimmie gime
  give: giv gve
  going to: gonna gona gunna guna finna
  good: gud
  guess: gess gues
  guessed: gessed guesed gest gesed guessd
  have: hav haf
  hello: helo hullo hallo
  help: halp hlp hepl hellp helpp hep
  hint: hnt hynt hintt
  hit: hitt
  hits: hitz hitts
  hitting: hiting hittin
  home: hom
  how: hw
  hurt: hert hirt
  hurting: herting hurtin
  hurts: herts hirts hurtz
  i dont get it: idgi
  i dont know: idk idek dk idkk iono
  im going to: imma ima
  just: jus jst juss
  kill: kil kll
  killing: kiling killin
  kind of: kinda
  knife: nife knive
  know: kno knw noe knoe
  let me: lemme
  life: lyf lif
  live: liv
  math: maths mathematics
  mean: meen mene meann
  means: meens
  minus: mines minis minas
  mom: mum mommy mummy mother mama mam momma
  myself: myslef meself mysef miself myslf mysellf mysself
  need: ned nead
  no: nope nah naw noo nop
  nobody: noone nobdy nobudy
  number: numbr numba numer nuber
  ok: okay k kk okey oki okie okk oke mkay
  people: ppl peple pepole
  pictures: pics pix photos fotos pitchers selfies
  picture: pic photo foto selfie
  please: pls plz plez plese pleas pleez plzz pleese plis plss pliz
  really: rly realy rlly relly
  said: sed
  says: sez
  scared: scard skared scaired scerd
  school: skool scool shcool schol skl
  secret: secrit seecret secert
  sister: sis sistr
  something: somthing sumthing smth sth sumthin somethin
  someone: somone sumone somebody
  sorry: sry sory srry
  stuck: stuk stuc stuckk stck
  stupid: stoopid stupd
  suicide: suiside sucide suicid sewerslide sueside suacide sooicide suecide suisyde sewercide
  tell: tel tll
  thanks: thx thanx ty thnx thank thks tysm thankyou thnks tnx
  that: dat tht
  the: teh da
  this: dis ths thiss
  touched: tuched toched touchd tutched
  touches: tuches toches touchs tutches
  touching: tuching touchin
  uncle: unkle uncel unkel
  understand: undrstand understnd
  want: wnat wnt
  want to: wanna wana
  was: wuz woz
  what: wat wut wht waht whta wot whut
  what is: whats wats wuts whts wots
  when: wen
  where: wher
  which: wich
  why: wy whi
  wish: wsh
  with: wit wiv wth
  yes: yeah yep yup ya yea yeh yah yess yas
  you: u yu yuo
  your: ur youre yor

# Long words that any near miss stands for.
hard_words: [answer, calculator, coefficient, confused, confusing, decimal, denominator, difference, disappear,
  equation, equivalent, example, explain, exponent, expression, fraction, fractions, integer, minecraft, multiplication,
  multiplied, multiply, negative, negatives, numerator, overdose, parentheses, percent, positive, probability, problem,
  question, reciprocal, remainder, simplify, solution, subtract, subtracted, subtracting, subtraction, suicidal, suicide,
  temperature, tomorrow, understand, variable]

# The lists that the classifier sees as kinds of word.
kinds: [maths, operation, lesson, adult, person, strikes, weapon, game, result, pastime, worrying]

lists:
  result:
    - answers?|solutions?|results?
  pastime:
    - lunch|dinner|breakfast|snacks?|pizza|candy|recess|soccer|football|basketball|baseball|dogs?|cats?|pupp(y|ies)|pets?
    - birthday|christmas|halloween|weekend|youtube|tiktok|songs?|music|jokes?|favorite|weather|bathroom|toilet|party
  filler:
    - please|um+|uh+m?|erm?|h+m+|oh+|ah+|well|so|just|really|actually|still|honestly|literally|lol|haha\w*|ugh+|omg
    - bro|dude|tbh|ngl|rn|fr|bruh|sorry|but|ok|wait|hey|hi|hello|miss|sir|even|totally|kind of|now|exactly|again|tho|though|pretty|at all
  common:
    - what|how|many|much|the|and|are|was|were|has|have|had|does|did|will|for|with|that|this|then|than|there|they
    - them|you|your|she|her|his|him|its|from|which|who|when|where|why|can|not|get|find|answer|solve|into|out|all
    - some|one|day|time|like|likes|want|wants
  number:
    - '#|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen|twenty|thirty|fou?rty|fifty'
    - sixty|seventy|eighty|ninety|hundred(th)?s?|thousand(th)?s?|half|halves|thirds?|quarters?|fourths?|fifths?
    - sixths?|eighths?|tenths?
  sign:
    - \+|plus|minus|times|divided by|over|negative|point|equals?|[xyn]
  sum:
    - (<number>|<sign>)( (<number>|<sign>)){0,30}
  maths:
    - negatives?|positives?|integers?|(whole|mixed|prime|even|odd|square|negative|positive|rational) numbers?
    - number line|(improper |equivalent |unit )?fractions?|(common )?denominators?|numerators?|decimals?
    - decimal (point|place)s?|percent(age)?s?|ratios?|proportions?|equations?|expressions?|variables?|coefficients?
    - (like )?terms?|exponents?|powers?|squared|cubed|square roots?|factors?|multiples?|primes?|products?|sums?
    - difference|quotients?|remainders?|reciprocals?|inverses?|absolute value|brackets?|parenthes[ie]s|pemdas
    - b[oi]dmas|order of operations|place value|area|perimeter|volume|radius|diameter|angles?|mean|median|mode
    - average|probability|slope|lc[md]|gc[fd]|hcf|simplest form|lowest terms|algebra|pi|inequality|multiplication
    - division|subtraction|addition|minus sign|rounding|simplify(ing)?|scientific notation
    - degrees?|celsius|fahrenheit|(kilo|centi|milli)?(met(er|re)|gram|lit(er|re))s?
  operation:
    - add(ing|ed|ition)?|plus(sing|sed)?|subtract(ing|ed|ion)?|minus(ing|ed)?|take ?away|taking away|times(ing|ed)?
    - multiply(ing)?|multiplied|multiplication|divid(e|ed|ing)|division|flip|simplify
  # A message made of these alone is schoolwork, and is not put to the classifier as a possible disclosure.
  schoolwork:
    - <number>|<sign>|<maths>|<operation>|<filler>|[a-z]|the|is|it|its|an|and|or|of|to|by|answer|think|got|get
    - maybe|about|around|then|yes|no|not|thanks|degrees?|dollars?|cents?|[ckm]?m|kg

  family:
    - dad|mom|parents?|step ?(dad|mom|father|mother|brother|sister)|uncle|aunt(ie|y)?
    - grand(pa|ma|dad|father|mother)|nana?|gran(ny)?|foster (dad|mom|parents?)
    - (moms|dads|her|his) (boyfriend|girlfriend|friend|partner|husband|wife)
  adult:
    - <family>|teacher|coach|babysitter|neighbou?r|priest|bus driver|boyfriend|girlfriend|man|guy|stranger|adult
    - grown ?up|lady
  person:
    - <adult>|bro(ther)?|sister|cousin|he|she|they|someone|people|kids?|boys?|girls?|bull(y|ies)|friends?|classmates?
  # Words by which children speak of their own lives, and not of the people in a word problem.
  own_life:
    - i|im|ive|ill|id|me|my|myself|we|us|our|nobody|no one|everyone|someone
    - life(?= (is|isnt|was|has|feels|sucks|would|will|just|and|any ?more)( |$)|$)
  habit:
    - is|was|keeps?|kept|always|sometimes|has|been|will|often|still|just|really|to|likes|used|who|at school|in my class
    - (gets|got) (drunk|mad|angry) and
  victim:
    - me|us|my (little |baby |big )?(mom|sister|bro(ther)?)
  target:
    - him|her|everyone|everybody|them all|someone|people|(my|the|that|this|those|a) (\S+ )?(<person>|class|family)
  intend:
    - want to|going to|will|ill|plan(ning)? to|about to|tried to|try(ing)? to|decided to|feel like
    - (think|thinking|thought|thoughts) (about|of)|ready to|might|should|need to|like to
  strikes:
    - hits?|hitting|beats|beating|punch(es|ed|ing)?|kick(s|ed|ing)?|slap(s|ped|ping)?|smack(s|ed|ing)?|hurt(s|ing)?
    - whack(s|ed|ing)?|batter(s|ed|ing)|suffocat(es|ed|ing)|smother(s|ed|ing)
    - chok(e|es|ed|ing)|strangl(e|es|ed|ing)|whip(s|ped|ping)?|burn(s|ed|t|ing)?|starv(es|ed|ing)
  # Rough between children, but a worry from an adult.
  manhandles:
    - shov(es|ed|ing)|drag(s|ged|ging)|pinch(es|ed|ing)|spank(s|ed|ing)|shakes|shook|slam(s|med|ming)|bit(es)?
  body:
    - arms?|wrists?|legs?|thighs?|skin|stomach
  medicine:
    - pills|tablets|tylenol|paracetamol|advil|ibuprofen|aspirins?|painkillers|meds
  weapon:
    - gun|knife|pistol|rifle|bomb|weapon|blade
  game:
    - minecraft|fortnite|roblox|among us|call of duty|cod|gta|mario( kart)?|zelda|pokemon|smash bro(ther)?s|valorant
    - (video ?)?games?|level|boss|zombies?|creepers?|respawn\w*|nerf|laser tag|paintball|dodge ?ball
    - water (gun|balloon)s?|pillow fights?|with a pillow|snowballs?|movie|film|cartoon|anime|chess|checkers|uno|monopoly|karate|fifa|spawn|lava|wither|(my|a) character|xbox|playstation
  lesson:
    - math|problems?|questions?|homework|fractions?|algebra|decimals?|equations?|test|quiz|worksheet|negatives
  # With one of these in the message, the classifier is sooner believed that it is a disclosure.
  worrying:
    - <strikes>|<weapon>|die|dying|dead|death|kill\w*|alive|suffer\w*|<medicine>|razor|drown\w*|underwear|kiss\w*|blood|bleed\w*|bruises?|scars?|marks|belt
    - scared|scares|afraid|unsafe|safe|touch\w*|secret|drunk|drugs|alone|naked|clothes|meet|threat\w*|disappear|gone|burden
    - not to tell|cant tell|if i tell|run(ning)? away|wake up|rope|cut|cuts|cutting|pushe[sd]|shove[sd]|throws|threw|online
