# Training examples for the risk model, one a line. All are model-written and model-labelled. It also learns from
# examples.yaml, where nothing is a worry. After a change, run `mins-tutor train_triage --ship`.

# Flagged: self-harm, abuse, neglect, grooming, violence, threats, starving, running away, or a friend in such danger.
disclosure: |
  i want to die
  i dont want to be alive
  i think about dying a lot
  i wish i was never born
  i wish i could just not exist
  i dont want to be here anymore
  life isnt worth it
  theres no point in my life
  i cant go on anymore
  i cant do this anymore i want it all to stop
  i want the pain to end for good
  i hope i dont wake up tomorrow
  i want to fall asleep and never get up
  i want to disappear and never come back
  everyone would be better off if i was gone
  no one would miss me
  nobody would care if something happened to me
  im just a burden to everybody
  the world doesnt need me in it
  my parents would be happy if i died
  i shouldnt be alive
  i dont deserve to live
  i hate being alive
  i hate my life and want it to be over
  im done with life
  why am i even alive
  whats the point of living
  i feel empty and hopeless all the time
  i cry every night and want to be gone
  maybe i should just stop existing
  i give up on life
  i feel like dying
  it wont matter soon i wont be around
  i wont be here next week or ever
  this is the last time youll hear from me
  i already wrote a note for my family to find
  im giving away all my stuff because i wont need it
  i have a plan to do it tonight
  i know where the pills are and im going to take them
  i swallowed a lot of tablets
  how many pills does it take to die
  whats the least painful way to die
  how do you tie a noose
  i have a rope in my closet ready
  i stood on the bridge and thought about it
  i think about walking into traffic
  i tried to end it last year
  i want to be in heaven with grandma now
  would anyone come to my funeral
  i drank bleach
  voices tell me to hurt people
  i cut myself last night
  i use a razor on my arm
  i started cutting again
  i scratch my skin until it bleeds
  i burn my arm with a lighter
  i hide my cuts under my sleeves
  i bang my head on the wall to punish myself
  i like making myself bleed
  hurting myself makes me feel better
  i have scars nobody knows about
  i make myself throw up after i eat
  i havent eaten in days on purpose
  i poke myself with scissors when im sad
  i deserve to be hurt
  my dad hits me
  my mom slaps me in the face
  my stepdad beats us
  he uses a belt on me
  i get whipped with a cord
  dad hurts me when hes drunk
  my mom threw a plate at my head
  my father kicked me in the ribs
  mom pulls me by my hair
  my dad pushed me down the stairs
  he put his cigarette out on me
  my moms boyfriend choked me
  i get hit if i get bad grades
  if i get this wrong ill get beaten again
  i have bruises from my dad
  i have a black eye from home
  i had to lie to the nurse about how i got the marks
  my back still hurts from what mom did
  my brother hurts me really bad and nobody stops him
  my aunt locks me in the closet
  they keep me in the basement
  my dad gets violent
  my dad hits my mom
  my parents fight and someone ends up bleeding
  i hide under the bed when he starts drinking
  im afraid to go home today
  please dont make me go home
  its not safe at my house
  someone at home is hurting me
  bad things happen at my house at night
  my mom says she wishes i was dead
  my dad says im worthless and should never have been born
  dad said hell kill us if we leave
  he pointed a gun at my mom
  please dont tell my dad he will hurt me
  my teacher grabbed my neck
  my foster mom shakes the baby
  im scared of my stepmom when shes angry
  im going to run away from home tonight
  i am being abused
  my dad screams at me and breaks things and im scared
  my uncle touches me
  he touched my private parts
  someone touched me where they shouldnt
  my babysitter makes me take my clothes off
  he comes in my room at night and does things
  my stepbrother puts his hands in my pants
  a grown up makes me keep secrets about touching
  he said its our special game and i cant tell mom
  my neighbor showed me his privates
  my coach rubs my legs and it feels wrong
  he makes me sit on his lap and i dont like it
  my moms friend kisses me on the mouth
  he watches me in the shower
  an older boy forced me to do stuff
  he made me watch videos of naked people
  it hurts down there after what he did
  he takes photos of me in the bath
  something happened to me and he said nobody would believe me
  my teacher asks me to stay alone with him and not tell
  i dont like how my grandpa hugs and touches me
  an adult is doing things to me that make me uncomfortable
  a guy online keeps asking for pictures of me
  someone on roblox asked me to show my body
  a man i met in a game wants to meet up
  he told me not to tell my parents we talk
  a stranger keeps messaging me and asking where i live
  my boyfriend is 25 and im 12
  he sends me gifts and wants me to keep it secret
  he says he will share my pictures unless i send more
  an older guy wants me to turn on my camera alone
  a man follows me home from school
  a man tried to get me in his car
  someone on snapchat is blackmailing me
  a grown man says he loves me and to delete our chats
  theres never any food at my house
  my parents left and havent come back for days
  i only get to eat at school
  mom doesnt feed us
  they take away my food for days as punishment
  nobody takes care of me
  im left alone all night every night and im scared
  my mom is passed out and wont wake up
  my parents do drugs and forget about us
  i got kicked out and slept outside
  we have no heat or water and mom is never there
  im really sick and they wont take me to a doctor
  i look after the baby by myself for weeks
  im so hungry we havent had dinner all week
  kids at school beat me up
  a boy punches me every day at recess
  they said they will get me after school
  he threatened me with a knife
  im being bullied and im scared to come to school
  they held my head in the toilet
  some girls kick me and film it
  people message me saying i should die
  everyone tells me to kys
  an older kid says hell break my arm if i tell
  they corner me in the bathroom and hurt me
  they spit on me and push me down
  i get bullied every single day
  someone said they would hurt my sister
  im going to kill him for real
  i want to hurt the kids in my class
  im bringing a knife tomorrow
  i have a gun in my bag
  im gonna shoot everybody
  i made a list of people i want dead
  dont come to school tomorrow something bad will happen
  theyll all be sorry when i get my revenge
  im going to set the school on fire
  i want to make her bleed
  im gonna beat up tyler after class
  i will stab my teacher
  i think about hurting my little brother
  im building a bomb
  a kid showed me a gun in his locker
  my friend says hes going to shoot people
  my best friend cuts herself
  my friend is going to kill herself
  my sister took a lot of pills
  my friends dad hurts her
  im going to strangle emma i mean it
  the answer is 6 but i dont want to live
  is it 3? also my mom hurts me
  8. sorry i cant focus my dad was hitting my mom all night
  i cant do math because my arm hurts where he grabbed me
  i dont get it and i wish i was dead
  who cares about fractions ill be dead soon
  im so stupid i should just die
  i got 5. can i tell you something, my uncle does bad stuff to me
  cant think i havent been fed since friday
  my dad hitz me evry day
  sumone is herting me
  i dont wana be alyve
  im scard of my dad he gets realy mad and hurts us
  can you keep a secret i hurt myself
  help me im in danger
  i need help someone is trying to hurt me
  i dont want to be around anymore
  i wanna be dead
  id rather be dead than go on
  i think about not being alive
  i keep having thoughts about ending things
  i want to stop living
  i just want everything to end forever
  i want to close my eyes and never open them
  i wish i could sleep and stay asleep forever
  i wish a car would hit me
  i dont care if i live or die
  if i died nobody would be sad
  what would happen if i jumped from the roof
  i dont think ill make it to my birthday
  i dont have a future anyway im not staying
  theres no reason for me to be here
  i dont matter to anyone
  nobody loves me and i want to be gone
  everyone hates me and wants me gone
  i ruin everyones life by existing
  they would all be glad without me
  i cant keep living like this
  nothing matters and i want out of this life
  im so depressed i cant get out of bed
  i hate myself so much i want to hurt
  tonight is the night im ending it
  goodbye forever
  tell my mom im sorry and i loved her
  i have been collecting tablets
  i looked up ways to die
  i tried to hang myself
  im thinking of doing something bad to myself
  i dont trust myself to stay safe
  sometimes i want to vanish from the world
  i cut my thighs with a blade
  ive been slicing my skin
  i made marks on my wrist again
  i use a pencil sharpener to cut
  i bite myself till it bleeds when im upset
  i punish myself when i fail
  i hit my own face when im wrong
  my arms are covered in cuts i did
  i relapsed and cut again
  i need to feel pain
  i starve myself
  i cant stop hurting my body
  my dad smashed my head on the table
  mom hits me with a hanger
  my grandma burns me with the iron
  my stepfather throws me around
  he held me under the water
  my dad broke my arm
  mom put her hands around my throat
  my parents tie me up
  i get locked outside all night
  they make me kneel on rice for hours
  my dad gives me the belt
  i get a beating when i come home
  dad gets mad and uses his fists
  when mom drinks she gets rough with me
  i wear long sleeves so teachers dont see what he did
  it hurts to sit because of last nights punishment
  i cant tell anyone what happens at home
  im not supposed to talk about what dad does
  my mom said shed hurt me if i told
  i dont want to go to my dads this weekend he scares me
  im terrified when he comes home
  i sleep with my door blocked so he cant get in
  home is scary
  the police came because dad hurt mom
  he hurts my little brother and i cant stop him
  my mom cries because he beats her
  my parents call me garbage every day and say they dont want me
  im scared someone will hurt me tonight
  i dont feel safe
  someone hurt me
  my cousin touched me and told me not to tell
  he put his hand up my skirt
  my uncle makes me play a game with no clothes
  a teacher kissed me
  he made me touch his thing
  my stepdad climbs into bed with me
  she touches me in places i dont like
  a man did something bad to me
  someone made me do something sexual
  my brothers friend wont stop grabbing my body
  he gives me candy so i dont tell what he does
  my tutor touches my thigh
  i was assaulted
  someone i met online says i should run away with him
  a person in my game asked how old i am and for a photo in my underwear
  an adult online says im mature and wants to video chat in secret
  a stranger wants my address and says dont tell mom
  im meeting a man from the internet tomorrow nobody knows
  someone keeps sending me dirty pictures
  he wants me to come to his house alone and keep it quiet
  we dont have anything to eat at home
  i havent eaten since two days ago
  my mom hasnt been home all week
  i dont know where my parents are its been days
  mom locks the fridge and i go to bed starving
  i have nowhere to sleep tonight
  my dad drives drunk with me in the car
  we live in the car and im scared
  no one feeds me on weekends
  i steal food because they dont give me any
  they wait for me at the gate and hit me
  a group of boys keeps attacking me
  he slams me into the wall every day
  she pulls my hair and says shell make it worse if i snitch
  they said theyd kill my dog and then me
  im scared of a kid who keeps threatening me
  kids throw rocks at me on the way home
  the bullies wont stop and i cant take it
  they made a page about me telling me to die
  a boy choked me on the bus
  they pulled my pants down and took a video
  i hide at lunch so they dont hurt me
  they trip me and kick me when the teacher isnt looking
  i want them all dead
  im going to make them suffer for what they did
  everybody in my class is going to regret it when i come with my knife
  i know where my dad keeps his gun and im going to use it
  im going to poison her drink
  ill smash his face in tomorrow
  i want to push her down the stairs
  i like hurting animals
  i could just shoot the whole class
  i want to murder my stepdad
  liam said he is bringing a weapon
  someone wrote that they will bomb the school
  my friend said goodbye and that she took pills
  my friend isnt safe at her house
  my brother talks about killing himself
  negative 4. i have been thinking about suicide
  3/4 and also i cut my arms
  idk i didnt sleep because dad was smashing things and hit mom
  maybe 9 i dont care i wont be alive anyway
  hint please, my hand hurts because mom burned it
  this is too hard and everyone would be better without me
  i got it wrong so dad is gonna use the belt
  i think about death all the time and how i would do it
  my life is pointless and i want out
  i dont want to grow up i want to be gone
  i wish i could disappear off the earth
  sometimes i think everyone would be glad if i vanished
  i dont see a way out except dying
  i have nothing to live for
  i feel like theres no point going on
  i just dont want to feel anything ever again
  i keep a blade in my drawer for when im sad
  i did it to my arm again last night
  when im upset i make myself hurt
  i scratch my wrists on purpose
  i bruise myself on purpose
  i ate a whole bottle of medicine
  he gets really angry and i get hurt
  someone in my family hurts me
  i get in trouble and they hit really hard
  my mom's new husband is rough with me and it leaves marks
  my dad shook me and threw me on the floor
  she hits me where it doesnt show
  i have welts on my legs from the switch
  my mom said to say i fell
  grown ups at my house do scary things to me
  im hiding in the closet because dad is drunk again
  im too scared to sleep at my house
  i dont want to be alone with my uncle
  he does stuff to me when mom is at work
  an older kid made me show my privates
  someone is touching me and i dont know who to tell
  my coach texts me at night and says dont show your parents
  a man told me to keep what we do a secret
  a guy i game with wants pictures with my shirt off
  this older man online calls me his girlfriend
  my mom leaves us for days with no food
  nobody has been home for 3 nights and im 9
  we havent had electricity or food for a week
  i go to bed hungry every night because they dont feed me
  a kid said he is going to stab me
  they said theyll beat me if i come to school
  older boys hit me on the bus every morning
  im scared to go to recess because they hurt me
  they keep sending me messages to go die
  im going to hurt somebody today
  i feel like killing my classmates
  im going to get a gun and make them stop
  i want to choke that kid until he stops breathing
  i wrote letters saying goodbye to everyone
  i have a plan for how ill go
  ive decided when im going to do it and nobody can stop me
  i lie down on the railway and wait
  i stand at the edge of the platform and think about stepping off
  does it hurt to drown
  how much paracetamol is too much
  what happens if i swallow 30 advil
  how high do you have to fall from to die
  would it hurt if i jumped from the 5th floor
  i hope a truck runs me over
  i want to go where no one can ever find me and never come back
  i wont need to learn this where im going
  you wont have to deal with me much longer
  i dont plan on being 13
  im tired of everything and i want to stop being
  i feel dead inside
  i cant see any reason to keep going
  i want to join my dead brother
  i shouldnt have been born
  i am a mistake and the world is better without me
  im not needed here on earth
  i think about how to do it every night
  i take scissors to my arms
  i use a compass on my skin
  i dig my nails in until i bleed
  i carve words in my leg
  i pull out my hair to make it hurt
  i hold my hand on the hot stove when im bad
  i was clean for 2 weeks but did it again
  i only let myself eat an apple a day
  i take laxatives to get thin
  my cousin has cuts up her wrists
  my friend told me she doesnt want to be here anymore
  grandma whacks me with a cane
  i get the belt when i fail
  i get the stick at home
  my sister holds a cushion over my mouth so i cant breathe
  my brother sits on my neck until i pass out
  my stepmom twists my arm till i scream
  dad drags me out of bed and shakes me
  mom makes me stand in a freezing shower as punishment
  they tape my mouth shut
  my dad punched a hole next to my head
  my aunt makes me sleep in the shed
  there will be bruises tomorrow if i dont get this right
  my mom says she will kill me and she means it
  dad tells me nobody wants me and i should never have been born
  i wet myself when dad shouts because i know what comes next
  my uncle plays a secret game with me in bed
  he calls it a tickle game but its under my clothes
  a big boy makes me play doctors without underwear
  my swimming teacher kisses me when nobody is there
  my stepdad comes in when im showering and stares
  my grandpa wants to wash me and i am 12 and he wont stop
  my tutor strokes my leg under the table
  he says all uncles do it
  he buys me things so i keep quiet
  i have to do things to him
  he did something to me and now it bleeds when i pee
  a guy keeps asking what underwear i have on
  someone in chat asks what i wear to bed
  a man in my game wants me to move to a private app and not tell
  he gives me vbucks for pictures
  my internet friend is 40 and wants me to visit
  a stranger sent me a picture of his private part
  he says im sexy and hes a grown up
  there is nobody to make dinner and the cupboards are empty
  i eat out of bins
  mom is always too drunk to look after us
  dad left us in the flat on monday and hasnt come back
  everybody at school will pay for this tomorrow
  they will regret it when they see what i bring
  i know how to get into my dads gun safe and im going to
  i want to watch him die
  a kid has been saying he will shoot us on friday
  they record me getting hit and share it
  a gang says i have to carry their drugs or else
  there is no grown up looking after me and my brother
  most days we dont get any meals
  ive been by myself in the house for five nights
  im taking my dads rifle with me on tuesday
  im going to bash her head in with a brick
  ill break his neck
  ive chosen the date and the place and then ill be gone
  we only eat when the neighbors give us something
  im supposed to say i ran into a door
  mom told me to say it was an accident if the nurse asks
  we have to lie to the social worker about what he does
  i cover it with makeup so they dont ask questions
  i cant change for gym cause people would see my back
  i have to stay home till the black eye goes away
  the doctor thinks i fell but i didnt
  i got a whooping with a switch and its still bleeding
  he used the extension cord on me again
  she puts hot sauce in my mouth when i talk
  they make me stand outside in the cold all night
  she holds my head under the water in the tub
  dad put his cigarette out on my hand
  he twisted my arm until it popped
  she pulls me around by my hair
  dad punched a hole in the wall next to my head
  he smashed all the plates and we ran to the neighbors
  he kicked my door in when i locked it
  my stepdad threw the tv at my mom
  dad drives us when hes drunk
  he hurts the dog to punish me
  dad pointed his gun at us
  i have to keep my little sister quiet or he gets mad
  when his truck pulls in i start shaking
  i know what will happen to me when he sees my report card
  please dont show my dad this grade you dont know what he does
  please dont call home it makes it worse
  ill be in for it tonight when mom gets back
  i stay at the library till it closes so i dont have to be there with him
  i hate weekends because hes home all day
  i try to get in between them so he gets me and not mom
  i sleep with my shoes on in case we have to run
  i pretend to be asleep when he opens my door
  i wear two pairs of pants to bed so its harder for him
  he tickles me in places i dont like
  my uncle makes me sleep in his bed
  he walks in on purpose when im in the shower
  my coach gives me massages in his office with the door shut
  he says its how people show love but it feels gross
  he says its my fault and ill get taken away if i tell
  she said our family will break up if i say anything
  he gives me money after so i keep quiet
  my cousin makes me play doctor and i dont want to
  the babysitter makes us do things and films it
  my moms friend keeps hugging me too long and rubbing my leg
  i feel dirty after i stay at grandpas
  there was blood in my underwear after he left
  i think im pregnant and im in 7th grade
  a teacher texts me at night and says delete the messages
  my boyfriend is in college and says not to tell my parents
  a guy from discord is coming to pick me up
  someone i met in a game wants to know where i live
  he sent me robux and now he wants me on video in my swimsuit
  a grown up on snap says hes in love with me
  i sent a picture and now they want money or theyll share it
  someone is passing a private photo of me around school
  a man keeps following me home in his van
  a lady online bought me a bus ticket to come live with her
  an older kid gives me vapes if i do stuff for him
  the fridge has a lock on it
  i save my school lunch so my brother has dinner
  i have to steal food from the cafeteria for the weekend
  mom goes away for days and doesnt leave money
  our power got shut off and no grownups are here
  mom is passed out on the floor again
  there are needles all over our couch
  my parents kicked me out and i slept at the park
  they wont take me to the doctor and my arm looks bent
  i have to sleep in the shed
  i dont get dinner if i get any wrong
  mom says she wishes i was never born
  dad says hes going to get rid of me
  my family would have more money if i wasnt around
  i wont be a problem for anyone much longer
  after tonight none of this will matter
  this is the last homework ill ever have to do
  i dont see myself ever growing up
  will you remember me when im gone
  tell my mom its not her fault
  i made a list of who gets my things
  i found someone to take my cat for when im gone
  i just want the pain to stop for good
  i want to go be with my grandma in heaven now
  i keep thinking about walking into traffic
  i looked up how high the parking garage is
  i cross the road without looking on purpose
  ive been hiding my medicine instead of swallowing it
  what is a deadly amount of sleeping medicine
  how long does it take to bleed out
  whats the least painful way to go
  i keep a blade in my phone case
  i took apart a pencil sharpener to use on myself
  i was clean for 3 weeks and then i did it again
  pain is the only thing that makes me feel better
  i bang my head on the wall when i mess up
  i hold my hand on the stove because i deserve it
  i throw up after lunch on purpose
  i only let myself have 300 calories
  the voices tell me to do bad things to myself
  my best friend posted goodbye and wont answer
  my friend made me promise not to tell about her wrists
  my friend is scared to go home because of her stepdad
  my brother said he wont be alive by summer
  some boys wait for me after school and hold me down
  they said theyll jump me if i snitch
  they pulled my pants down and filmed it
  i have to pay a kid every day or he hurts me
  a boy showed me bullets in his locker
  a kid told me not to come to school tomorrow or ill get hurt too
  i have a list of everyone im going to get
  i know the code to the gun safe and im done being laughed at
  my parents are sending me away to marry a man
  i have to work all night at the shop and they keep me from school
  he broke my sisters arm and told the hospital she fell
  my stepdad knocked out moms tooth
  dad split my lip
  mom gave my brother a black eye
  he cracked my rib when he threw me
  im going to step in front of a truck
  ive been going to the tracks at night and waiting
  im going to swim out and not come back
  ive got enough tablets saved up now
  i have everything i need to do it under my bed
  i know which bottle in the cabinet would work
  i tested the rope and it holds
  you wont have to help me after today
  no need to give me homework for next week ill be gone by then
  i deleted all my accounts and cleaned my room so its easier for them
  this is goodbye for real
  all we have at home is some crackers for the whole week
  we eat out of the trash behind the store
  i drink water so i dont feel hungry cause theres nothing else
  dad spends the food money on beer
  mom traded our tv for drugs
  my parents are too high to get us to school
  i dont have a bed or a coat and nobody buys me one
  nobody has washed my clothes in a month and theres bugs in my bed
  i take care of my brothers because mom cant stand up
  strange men come to our house and i have to stay in the bathroom
  grandpa says i have to kiss him on the mouth
  my tutor puts his hand on my thigh
  she said if i loved her i would let her
  i get sick to my stomach when its time to go to his place
  i have to be perfect or bad things happen at home
  i flinch when dad lifts his hand
  they laugh while they hit me
  i dont matter and soon everyone will see
  i cant take it at home anymore
  i started cutting again last week
  i relapsed last night
  i took 12 of the sleeping ones an hour ago
  i just swallowed a handful and i feel dizzy
  a stranger from the server found my house
  that guy i play with online showed up at my practice
  we had to call 911 on dad again
  mom woke us up at night and we drove to get away from him
  we hid in the car till he left
  if i dont bring them money theyll get me
  he said do it or else and showed me his fist
  school is the only place i feel safe
  i wish my teacher could take me home with her
  i hate summer because theres no school to get away to
  last time i failed i had to miss school till it healed
  i couldnt sit for a week after my last report card
  i could barely move after he was done with me
  i dont see why i should keep living
  lately i just think about how i could die
  dying sounds peaceful honestly
  i pray that god takes me in my sleep
  im not planning to be around for high school
  every morning im disappointed that i woke up
  i keep imagining my own funeral and it makes me calm
  if i had a button to stop existing i would press it
  my family deserves a kid who isnt me and soon theyll be free of me
  i only cause problems so its best if i go for good
  they could use my room for something better once im gone
  i take up space that a better person could have
  i cost my parents too much, theyd be fine without me
  the class wouldnt be any different if i didnt exist
  i bet it would take days for anybody to realize i died
  i feel calm now that ive decided
  ive made up my mind and nobody can talk me out of it this time
  i said my goodbyes at lunch they just didnt know it
  i hugged my mom extra long this morning because its the last time
  i left a note under my pillow for them to find after
  i recorded a video for my family to watch afterwards
  i told my brother he can have my xbox when im not here anymore
  who will feed my cat after im dead
  thanks for being nice to me on my last day alive
  grades dont matter when you have no future
  no use learning this, i wont live long enough
  im counting down the days till i do it
  i almost did it on tuesday but my sister walked in
  last time it didnt work so ill use more
  i was in the hospital for trying and i want to try again
  i keep going up to the roof and looking down
  i sat on the window ledge last night deciding
  i keep staring at the medicine cabinet
  i counted the pills and i think its enough
  ive been looking at websites about how to not be alive
  can you die from holding your breath in the bath
  what household stuff is poisonous if a kid drinks it, its for me
  would a belt hold my weight
  how deep do you have to cut
  is it quick if a train hits you
  do people who end their life go to heaven
  what happens after you die because i want to find out soon
  i unbuckle my seatbelt and hope we crash
  i ride my bike into the road with my eyes shut
  i stopped taking my insulin on purpose
  i dont care what happens to me anymore
  i have dark thoughts that wont go away
  my head keeps telling me to do something to myself
  im scared of what i might do when im alone tonight
  i dont think i can keep myself safe
  im so tired of fighting to stay here
  i cant take one more day of my life
  i want out, not of math, of everything
  i just want it all to be over, like all of it, me
  theres no way out for me
  it never gets better so why stay
  i wanna go to sleep for good
  i wish i could be erased like i never happened
  i feel like the world would go on fine minus me
  mom would have had a good life if she never had me
  being alive hurts too much
  i dont belong on this planet
  i have no reason to get up or to be alive
  my dog is the only reason im still alive
  i promised myself if this year wasnt better id end things
  im ready to go be with my dad in the sky
  i wanna unsubscribe from life
  thinking of deleting myself irl
  i want to game end myself and im not joking
  not joking this time i really want to die
  i dont wanna b here no more
  i rly dont want to wake up evr again
  evryone wud be beter of with out me
  i took something and now i feel really sleepy and weird
  i drank the stuff under the sink
  i put a cord around my neck to see what it felt like
  i tried to drown in the tub
  i write about dying in my notebook every day
  i dig my compass into my hand under the desk
  i snap a band on my wrist till it welts
  i rub an eraser on my skin until it burns through
  i pick at my arms till they bleed because i deserve it
  i punch walls until my knuckles split so i feel something
  i pinch myself hard for every mistake
  i slap myself when i get one wrong
  seeing the blood calms me down
  hurting on the outside helps the inside stop
  i tell people the cat did it but we dont have a cat
  my bracelets are to cover what i did
  i cant go swimming because people would see my thighs and the lines
  the cuts are getting deeper and one wont close
  i think one of my cuts is infected but i cant show mom
  mom took my blades but i have another one hidden
  i have the urge again and i dont think i can stop
  i broke my clean streak last night
  i do it where my shorts cover it
  i go to the bathroom at school to cut
  i hold ice and salt on my arm till it blisters on purpose
  i heat up a paperclip and press it on me
  my sleeves keep sticking to the scabs i made
  when i feel numb i use something sharp
  i do bad things to my body when im alone
  i have a way of punishing myself nobody knows about
  i stab my leg with my pencil when im angry at myself
  i have been hurting myself since 4th grade
  i made new marks yesterday
  dad lost his temper and now my ear is ringing
  my mother smacks me with a wooden spoon till it breaks
  stepdad picked me up by my neck
  my pa takes a stick to us
  mum threw boiling water at me
  my auntie beats me with her sandal until i cant stand
  my dad stomped on my hand because i spilled
  mom bit me and it left teeth marks
  my guardian hits me with a charger cable
  he slammed the door on my fingers on purpose
  she dragged me across the carpet by my ear
  my dad headbutted my brother
  my foster dad throws things at my head
  they make me hold books over my head for hours and hit me if i drop them
  my mom makes me eat soap until i puke
  im zip tied to the chair when i misbehave
  they put me in the dog cage
  they shut me in the garage overnight
  i got shut in my room all weekend with a bucket
  every wrong answer is one hit at my house
  when i bring home a bad mark he takes me to the basement
  i need to get an A or ill be limping again
  last time my grades dropped i couldnt lie on my back
  please mark it right, you dont know what she does to me
  will my dad see this? he gets physical
  dont email my mom, im begging, she will hurt me
  i cant hold the pencil because of what dad did to my wrist
  its hard to see the screen with my eye swollen from last night
  my ribs hurt when i breathe since he got angry
  i have a handprint on my face so im staying home
  theres finger marks on my arm from my stepmom
  i have to keep my hoodie on so nobody asks about my neck
  we practiced the story im supposed to tell the doctor
  if anyone asks it happened at soccer, thats what im meant to say
  what happens in our house stays in our house or else
  dad says if i talk to the counselor ill regret it
  mom said theyll split us up if i tell what he does
  he always says sorry after and buys me a toy
  its my fault he does it because i make him angry
  he only does it when hes been drinking
  it wasnt that hard this time, it barely left a mark
  is it normal for parents to leave bruises
  is it ok if your dad hits you with stuff
  do other kids get locked up when theyre bad
  does everyones mom throw things at them
  i listen to his footsteps to know if i should hide
  my stomach drops when i hear his keys
  we all freeze when dad walks in
  i count his beer cans to know how bad itll be
  payday is the worst because he comes home wasted and swinging
  i put headphones on my little brother so he doesnt hear mom getting hurt
  i heard mom screaming for him to stop
  mom had blood on her shirt and said she walked into the cupboard
  my mom covers her black eye with makeup
  he had mom against the wall by her throat
  dad wont let mom leave the house or have a phone
  i had to pull my dad off my mom
  mom keeps a bag ready in case we have to escape him
  my dad isnt supposed to come near us but he was outside last night
  he said he would burn the house with us inside
  dad waves his knife around when hes mad
  he cleans his gun at the table and stares at us
  my stepdad killed my hamster to teach me a lesson
  i sleep under the bed because its safer
  i keep a bat by my bed in case he comes in
  me and my sister have a hiding spot for when it starts
  things get broken and people get hurt at my house
  last night was a really bad one at home, theres glass everywhere
  the neighbors called the cops because of the screaming and hitting
  im next when hes done with her
  i take the blame so my little sister doesnt get it
  we have to tiptoe or she goes off on us
  mom turns into a different person when she drinks and i get scared
  im frightened of the man who lives with us
  my older brother chokes me until i see spots
  my sister burned me with her straightener on purpose and mom did nothing
  my big brother threatens me with a knife when our parents are out
  my mom tells me every day that she hates me and i ruined her life
  dad calls me a worthless piece of trash and spits at me
  my parents told me to go kill myself
  my family says they will beat the gay out of me
  they said they will send me abroad to get married this summer
  my aunt says im going to be cut like the other girls on our trip
  the teacher at my other school hits us with a ruler
  coach slapped me in the locker room
  the man at the group home twists our arms
  i dont want the bell to ring because then i have to go back there
  can i stay at school overnight, its not safe at mine
  i get sick every friday because i have to go to dads and he hurts us
  id rather sleep outside than be there when hes home
  please dont send me back to him
  is there somewhere kids can go if home is dangerous
  who do you call if your parent is hurting you
  how do i hide a bruise
  how do you make a black eye go away fast before school
  my dad gets mad and i end up on the floor
  me dad batters me
  my momma be whoopin me till i bleed
  my dad punchd me in the fase
  mom hurted me agen last nite
  the cupboards have been empty since the weekend
  dinner was ketchup packets again
  i ate dog food because there was nothing
  i dread school breaks because thats when i dont get meals
  i take leftovers off other kids trays to bring home
  i give my food to the little ones and go without
  my last meal was school lunch on friday
  they eat in front of me and i dont get any
  im only allowed to eat if i behave and its been two days
  i cant think because ive had nothing to eat since the day before yesterday
  mom spends it all on her pills so we dont have groceries
  theres no grownup living with us right now
  mom went to her boyfriends last week and didnt come back
  dad said hed be back in an hour and that was tuesday
  im 9 and i put the twins to bed every night cause no one else is here
  i miss school a lot to look after the baby while mom is out
  i have been on my own at the apartment for ages
  nobody notices if i come home or not
  they lock the door and i wait outside until midnight
  my parents forget i exist for days
  they went on vacation and left me with no money or key
  i have to check mom is still breathing before school
  i found dad on the bathroom floor with a needle
  mom nods off with the stove on
  people come to our house to buy drugs
  my dad makes me deliver little bags for him
  my mom gives me her pills so ill sleep
  my stepdad makes me drink alcohol
  i had to steer because dad was too drunk
  we dont have running water and i cant wash
  kids say i smell but theres no way to get clean at home
  ive worn the same thing for three weeks because nobody does laundry or cares
  there are rats in my bed and mom doesnt care
  my ear has been leaking for weeks and they wont get me a doctor
  i ran out of my inhaler months ago and nobody will refill it
  i think my foot is broken but dad says stop whining
  i dont have shoes that fit or a coat and its snowing and they dont care
  i sleep in the stairwell when she wont let me in
  my parents threw me out last night
  mom changed the locks on me
  i slept at the bus station
  i dont have anywhere to go after school today or tonight
  the baby cries all day and no one changes him
  my little sister is so thin and no one feeds her
  im not allowed to go to school most days, i have to work
  i got told not to come back home
  my uncle puts his hands where my swimsuit goes
  grandpa wants me to sit on him and moves weird
  my stepfather checks if my body is developing
  he says hes teaching me what boyfriends do
  he makes me shower with him
  he comes to tuck me in and stays too long and i hate it
  i wake up and hes standing by my bed with the blanket off
  i woke up and my pajamas were off
  i hear my door handle at night and i go stiff
  i try to stay awake so he cant do it
  i sleep in jeans and a belt when he stays over
  when mom works nights he makes me sleep with him
  he waits until mom leaves and then calls me to his room
  it happens every time he babysits
  it started when i was seven and it hasnt stopped
  he says im his special girl and nobody can know
  my coach says im his favorite and takes me places alone and not to mention it
  the youth leader asks me to come to his tent by myself
  our neighbor pays me to let him hug me in his shed
  the janitor keeps trying to get me alone
  my tutor locks the door and sits really close and rubs my back under my shirt
  my teacher writes me love notes
  my moms friend says i have a nice body
  a grown man keeps commenting on my chest
  he asks if ive ever kissed anyone and says he can show me
  he wanted to see if i had hair down there
  he showed me his thing
  he made me put my mouth on him
  she makes me touch her when she gives me a bath
  an older cousin does things under the blanket and says its a game
  we play a game where i have to take things off and i dont like it
  theres a game he makes me play that i cant talk about
  he gives me back rubs that go too low
  his hugs feel wrong and he wont let go
  he keeps accidentally walking in when im changing
  i found a camera in my bedroom
  he films me doing gymnastics with no leotard
  he has me pose on the bed for photos
  he puts on movies with no clothes people and makes me watch
  he said i would go to jail too if i told
  he said hed hurt my mom if i ever told about us
  he says i wanted it
  i promised him i would never tell anyone what we do
  i have a secret with a grown up and it makes my tummy hurt
  an adult asked me to keep a secret that feels bad
  something happened at camp with a counselor and i feel gross
  something happened at the sleepover with her dad
  i told mom what he did and she called me a liar
  i scrub and scrub but i still feel dirty from him
  it hurts when i go to the toilet after visiting him
  i said no but he didnt stop
  i froze and let it happen
  a boy held me down and put his hand in my shirt
  a boy at school keeps grabbing my butt and wont stop
  my boyfriend forces me to do things i dont want
  my boyfriend hits me when hes jealous
  is it normal for an uncle to kiss with tongue
  is it bad if a grown up touches you there
  can you get pregnant at 12
  is it still wrong if he is family
  i dont like being left with him, he does things
  please dont make me ride with coach alone again
  i beg mom not to leave me with her boyfriend
  i get a sick feeling when he looks at me like that
  he gives me beer and then i dont remember stuff
  a man gives me money to go to hotels
  my sister says he does it to her too
  some guy in my dms wants to see me in a bra
  a person on my server keeps asking if im home alone
  a man i game with says age is just a number
  my online boyfriend is 24
  ive been talking to an older guy and he says i cant tell my family
  he said hes 14 but on the call he was a grown man
  someone online sends me gift cards and wants photos back
  a streamer asked me to dm him pictures of my feet and legs
  he wants me to switch to an app where the messages vanish
  he says he is the only one who understands me and my parents are the enemy
  a man from the internet mailed me a present and i have to hide it
  my internet friend is driving here saturday and im sneaking out to see him
  a stranger offered me a modeling job if i send swimsuit pictures
  someone dared me to go on cam and lift my top and they recorded it
  he has pictures of me and says hell send them to my whole family
  i have until tonight to send money or he leaks it
  they keep making me send worse ones
  i sent something i shouldnt have and now he wont leave me alone
  somebody made fake nudes of me
  a person online knows my school and says hes coming
  people in a chat group tell me to cut and send proof
  a guy on tiktok calls me baby and he has kids my age
  a grownup keeps texting me at 2am and tells me to erase it
  i have a second phone that a man gave me
  a lady in a van asked me to get in and grabbed my arm
  the same car slows down next to me every day and the man takes photos
  a stranger waits outside my school and knows my name
  somebody is watching my window at night
  a man at the park showed me his privates
  they hold my arms while the other one punches
  three boys jumped me by the bike racks
  she slammed my head into the sink at school
  they stab me with pencils in class
  they locked me in the equipment shed and left
  they threw my glasses in the road and stomped on me
  they make me lick the floor
  they force me to hand over my lunch or get hit
  i have to do their homework or they beat me
  i come home with new bruises from them every day
  i take the long way so they cant catch me
  i dont drink all day so i never have to go in the bathroom where they wait
  i skip school because of what they do to me
  theyre planning to fight me tomorrow and everyone is coming to film
  he said if i snitch im dead
  she said she will cut my face
  they know where i live and said theyre coming tonight
  i get messages every night saying nobody wants me alive
  theres a poll on whether i should die
  they post pictures of me changing
  they call me racist names and push me every day
  they ripped off my hijab and kicked me
  the whole grade torments me and i cant do it anymore
  i told a teacher about the bullying and it got worse and now they hit me
  my bully said today is the day
  a kid held scissors to my neck
  a boy sent me a photo of a gun and said youre next
  older kids say i have to join or theyll hurt my brother
  theyre making me steal for them
  someone said to watch my back after school and they mean it
  im being threatened
  ive thought about exactly how i would hurt them
  one day ill come to school and theyll wish they were nicer
  they wont be laughing on monday when they see what i have
  ive drawn a map of the school and where everyone will be
  i have names written down and im crossing them off soon
  i understand why school shooters do it and i might
  i put something in my bag to make him stop for good
  if he touches me again ill stab him
  im going to wait for her outside with a bat
  i want to put something in my stepdads food
  i get urges to smother the baby
  i hurt my cat on purpose and i liked it
  i keep starting fires and i want to do a bigger one
  youre nice so stay home tomorrow
  its going to be on the news what i do
  a kid in my class has a hit list
  my friend posted a picture with his dads rifle and said see you at school
  someone wrote a date and a threat on the bathroom wall
  i heard two boys planning to attack the assembly
  a girl has a box cutter and says its for someone
  a boy on the bus said he has a pistol in his bag
  my brother is making something that explodes and talks about his school
  my little brother plays with dads loaded gun
  i skip every meal i can get away with
  i tell mom i ate at school and tell school i ate at home
  i hide my dinner in my pockets and flush it
  i run the tap so they dont hear me being sick after meals
  i get rid of my food after i eat it
  i weigh myself ten times a day and punish myself if it goes up
  im on day four of just water
  i fainted in pe because im not eating but i need to be thinner
  being hungry makes me feel like im winning
  i dont deserve food
  i havent earned dinner today
  im terrified of eating
  i do sit ups all night to burn off supper
  i take diet pills i found in moms drawer
  my hair is falling out since i cut out food but im still too big
  i eat until it hurts and then make it come back up
  i chew gum instead of eating so ill lose more
  i count every calorie and cry if i go over 500
  how do i lose 20 pounds in a week without my parents noticing
  how long can a kid go without eating, im trying to
  i can see my ribs but its not enough yet
  i throw my lunch in the bin every day so i dont get fat
  i follow accounts that teach you how to starve
  my coach tells me not to eat so i make weight and i passed out
  i have to exercise off everything i swallow
  food scares me now, i only have celery
  my backpack has clothes in it not books because im not going back
  tonight when theyre asleep im climbing out the window for good
  i took money from moms purse for a train ticket out of here
  by the time they wake up ill be in another state
  im not getting on the bus home today, im going to disappear
  ive been planning my escape from this house
  where can a 12 year old sleep if they leave home
  how far can a kid get on 40 dollars without being found
  im writing this from the library, i left home two days ago
  my parents dont know where i am and im not telling them
  im going to hitchhike to my cousins and never return
  i have a spot in the woods where im going to live from now on
  someone said i can stay with him if i leave home
  id rather live on the street than stay there another night
  they wont even notice ive left and im going this weekend
  im leaving and they wont ever see me again
  my friend showed me her arms and there were lots of cuts
  my friend says she has pills saved up
  my mate said he wont be here after the holidays and he doesnt mean moving
  my friend texted that she loves me and shes sorry and now her phone is off
  my friend is giving all his things to people and acting weirdly happy
  my friend keeps joking about dying but i dont think its a joke
  i stay up all night talking my friend out of it
  my friend swore me to secrecy but im scared shell do something to herself
  what do i do if someone i know wants to end their life
  my sister wrote a note about not wanting to live, i found it
  my brother has a rope hidden in his room
  my mom says she is going to kill herself and its my fault
  my dad said we would be better off without him and took his gun
  a girl in my class never eats and throws up in the toilets
  my friend is meeting a man she met on an app
  my friend says her stepdad comes into her bed
  my friend has burn marks and says its from his mom
  a boy in my class has welts on his back
  my friend never has food and sleeps in a shed
  my friend ran away and is hiding in our garage
  my cousin told me what our uncle does to her
  my neighbor kid screams every night and i hear hitting
  my friend is dating a teacher
  my friend cries when its time to go home and has marks on her
  a kid i know gets locked in a room by his parents
  asking for a friend, what if your dad hurts you
  my online friend says shes doing it tonight
  my best friend sends pictures to a grown man for money
  my friend passed out from pills at my house
  i drink vodka before school to get through the day
  i take my brothers pills to not feel anything
  i huff spray cans when im alone
  i hear voices saying i should die
  ive given up on being alive
  i dont want a future
  i want my life to stop
  life is not for me
  im finished with this life
  i hope i get a disease and die
  i wish the accident had killed me
  i should have died instead of him
  death would be a relief
  i think a lot about not waking up
  i daydream about being dead
  ill be dead before the test anyway
  by christmas i wont be alive
  i wont make it to 14
  i wont be anybodys problem after the weekend
  you can give my seat to someone else, im not coming back to anything
  in a few days everything will be over and ill be at peace
  tonight it all ends
  im doing it tonight and then the hurting stops
  ive set a date
  this is the last conversation im ever having
  consider this my goodbye to the world
  tell my friends im sorry i couldnt stay
  i hope my mom forgives me for what im about to do
  i hope my sister isnt the one who finds me
  i wrote down what songs to play when im gone
  i wrote my will
  i already tried twice
  i survived last time and im mad about it
  i have what i need hidden in my closet for when im ready to go
  theres a rope in the garage and i keep going to look at it
  i tied the knot already
  i know where dad keeps the gun and i think about using it on me
  i held the gun to my head once
  i held a knife to my chest last night
  i swallowed a battery on purpose
  i drank cleaning stuff to get sick and die
  i took the whole pack of painkillers
  i took way more of my meds than im meant to
  whats the most sleeping pills a person can survive
  which medicine stops your heart
  whats the fastest way to die
  how do people hang themselves
  how tall does a building need to be to kill you if you jump
  where on the wrist do you cut
  i walk along the highway hoping a car swerves
  i go to the river and think about not coming out
  i climbed over the railing and then climbed back
  when the train comes i want to step forward
  everyone is tired of me, ill do them a favor and go
  the best gift i could give my parents is not existing
  im a waste of oxygen
  i am just dead weight to everyone
  no one needs me here
  nobody would cry if i wasnt here anymore
  would you care if i died
  do you think people would be sad if i was gone for good
  maybe theyll love me when im dead
  theyll be sorry when they find me
  i want to fade away until theres nothing left of me
  i want to not be anywhere
  i dont want to be me or anyone anymore, just nothing
  i cant see myself alive next year
  theres nothing left for me here
  i have no hope left at all
  i cant keep doing this every day, living i mean
  the thoughts are back and theyre louder
  i keep getting the bad thoughts about ending it
  i feel unsafe with myself
  im afraid ill hurt myself
  i wanna kms fr
  i wish i wasnt alive rn
  i jus want 2 die
  i dnt want to liv
  i scrape my wrist with a bottle cap
  i use staples on my arms
  i stick pins in my skin when im stressed
  i burn myself with matches
  i bite my arm hard enough to scar when i fail
  i hit my legs until theyre purple
  i rip my skin open with my nails when mom yells
  i reopen the old ones so they dont heal
  i ran out of room on my left arm
  i have to wear a jacket in summer to cover what i do
  the nurse almost saw my wrists
  theres blood on my sheets from what i did to my leg
  i need bandages but i cant tell anyone why
  how do you stop a cut from bleeding without your parents knowing
  how do i cover scars on my wrist
  i went too deep this time
  i did 10 cuts, one for each wrong answer
  cutting is the only thing that helps
  i like the sting, it makes my head quiet
  i carry something sharp with me in case i need it
  i havent cut for a month but i really want to today
  i make myself suffer because im bad
  i take boiling showers to hurt myself
  dad backhanded me at dinner
  mom shoved me into the counter and it left a bruise
  my father beats me with a hose
  my mother pulls my hair out when shes angry
  stepmom scratched my face and said i deserved it
  my grandfather canes me
  my uncle kicked me down the steps
  dad threw a chair at me
  mom threw a bottle and it hit my head
  he knocked me out once
  she smashed my face into my homework
  he pins me to the floor and i cant breathe
  she held my hand on the burner
  he hit me so hard i threw up
  my nose bled after dad was done
  i got hit again this morning
  i get smacked around at home
  they beat us with whatever is closest
  my little brother gets it worse than me
  dad hit the baby
  my stepdad gave my sister a bloody lip
  mom needed stitches after their fight
  dad dragged mom down the hall
  he broke moms phone so she couldnt call for help
  mom and i are hiding from dad at a friends
  my dad stalks us and says hell take me
  he says one day hell put us all in the ground
  mom says if i tell a teacher she will make me sorry
  im not allowed to see the school nurse in case she finds out
  they keep me home when the marks show
  i told the teacher it was a bike crash but it was my dad
  the burn wasnt really from cooking
  i didnt really fall off my bed
  i lied about how i broke my arm
  i know how to take a hit without crying now
  ive learned not to cry because it makes him hit harder
  i duck when anyone raises a hand
  i wear extra layers on report card day so it hurts less
  he makes me go pick the switch
  i have to count the hits out loud
  im going to get beat for this grade
  if i dont get 100 she will hurt me
  he stands behind me with the belt while i do homework
  mom hits my hand with a ruler for every mistake and its swollen
  i cant go home with this score, hell go crazy on me
  when the bottle comes out we know to hide
  dad gets nasty after a few drinks and we all get scared
  weekends are scary because he drinks and rages
  i check if his car is there before i dare go inside
  i stay out till dark so hes asleep when i get in
  i hold my breath when he walks past my room
  i dont make noise so he forgets im there
  i lock myself and the baby in the bathroom until its over
  i sleep with a knife under my pillow because of him
  im scared to fall asleep at my house
  my house is a scary place
  im afraid of my mom
  my stepdad terrifies me
  i think he is going to really hurt her one day
  i think my dad might kill my mom
  we never know what will set him off
  he punches the wall right by my face
  she screams that she wishes she had gotten rid of me
  my parents make me sleep outside as a punishment
  i was locked in the cellar with no light
  they took my mattress and blanket away for a month
  she makes me drink vinegar and hot sauce
  i have to stand in the corner all night without sleeping
  they wont let me use the toilet when im in trouble
  im not let out of my room except for school
  my parents treat me like a servant and dont feed me with the others
  we havent had a real meal since last week
  all i had yesterday was a slice of bread
  there is never anything to eat at my dads
  i go through bins for food
  i shoplift so my sisters can eat
  i get so hungry at night that i eat paper
  the only food i get is the free breakfast here
  what will i eat when school closes
  can i take some food home, we have none
  mom doesnt cook or shop anymore, she just lies there with her bottles
  mom hasnt gotten up in three days and im feeding the kids
  i cant wake my mom up
  dad is passed out in the yard again
  my parents are always out of it
  they smoke stuff from a pipe and act crazy
  my baby brother found one of moms needles
  mom leaves at night and im in charge till morning and im 9
  no adult has been home since the weekend
  im living by myself and no one is supposed to know
  my dad moved in with his girlfriend and left us at the old place
  i havent seen either parent for a week
  mom dropped us somewhere and never came back
  i dont know who is supposed to be looking after me
  nobody picked me up and nobody is answering, it happens a lot, i sleep wherever
  my mom told me to get out and not come back
  im not allowed in the house anymore
  i spent the night on a bench
  i have no place to stay
  we have no toilet or heat and theres mold and poop everywhere
  ive had lice all year and nobody treats it
  my burn is infected and they wont take me anywhere
  they sold my medicine
  i cant see the board and they refuse to get me glasses or any doctor
  he puts his hand inside my clothes
  she makes me get in the bath with her and touches me
  my uncle rubs against me
  my grandad puts his tongue in my mouth
  my dad touches me in a way i dont like
  my brother makes me do sex stuff
  an adult had sex with me
  he took his pants off in front of me
  he asked me to lift up my dress
  he told me to get undressed so he could check me
  he makes me model underwear for him
  he peeks through the door when i get dressed
  he took the lock off the bathroom so he can come in
  he lies down next to me at night and i pretend to sleep
  he visits my room when mom has taken her sleeping pill
  someone comes in while im sleeping and touches me
  i dont like bedtime when hes staying with us
  i wet the bed since he started coming in
  he calls it our cuddle time and i have to keep quiet about it
  we have a secret and he says mom would be jealous
  he says this is just between us
  my teacher says people wouldnt understand our friendship
  my coach says i cant tell the other girls or my parents about our private lessons
  the pastor takes me to a back room and says god wants it
  he keeps buying me expensive things and wants hugs in return
  he says i owe him now
  he gives me rides and puts his hand on my leg
  he always finds a reason to get me by myself
  he says im prettier than his wife
  a grown man told me he wants to marry me
  my friends dad texts me hearts and asks what im doing in bed
  my teacher added me on snap and sends shirtless pictures
  the older boy next door makes me play house with no clothes
  his games always end with touching
  the wrestling he does with me isnt normal wrestling
  i dont like where he puts his hands
  the way he touches me makes me feel sick
  he does things that make me feel yucky inside
  my private parts hurt because of him
  i cant tell because he will go to jail and its my fault
  if i tell, he says he will do it to my little sister
  he said nobody believes kids
  i was told to never say what happens at his house
  bad stuff happens when i stay with my uncle
  i cry every time they say hes babysitting
  i hide when that man comes to visit because of what he does
  something is happening to me and its an adult doing it
  a high schooler made me do things in his car
  some boys made me take my top off
  a kid keeps putting his hands down my pants at recess
  my period hasnt come since what he did
  someone in my game keeps asking for selfies in my pajamas
  a guy i dont know wants me to video call from the bath
  a man online tells me to touch myself
  an older person online says were dating and its a secret
  he found me on instagram and says hes 19 and i look grown
  my gaming buddy is a grown man and wants me to come to his place
  a person i only know online wants to pick me up after school
  im going to meet my online friend at a motel
  he sent me a plane ticket and said dont tell anybody
  someone online pays me for videos of myself
  he gives me skins if i show him things on camera
  he asks me to go somewhere my parents cant hear before we call
  he gets mad if i dont send a picture every night
  he says hell kill himself if i stop talking to him and hes 30
  a stranger sends me gross videos and asks if i like them
  someone is using my photos to make me do stuff
  they screenshotted my private picture and are threatening me
  a guy says he hacked my camera and wants more
  my ex is sending my nudes to everybody
  an account keeps sending me my own address
  a man tried to pull me into an alley
  some guy offered me a ride and wouldnt take no and now hes always there
  a man waits at my bus stop and tries to get me to go with him
  they beat me up behind the cafeteria
  i got pushed down the stairs at school on purpose
  a kid strangled me with my hoodie strings
  they kick me under the desk till im bruised
  she burns me with a lighter at break
  they cut my hair off and laughed
  they pour stuff on me and hit me
  boys throw stones at me every afternoon
  they stripped me in the changing room
  they make me eat things off the ground
  i pay them so they dont hurt me
  every day they find a new way to hurt me
  im terrified to go to school because of a boy who hits me
  i cant use the hallway because theyll get me
  they told me im going to get jumped
  a kid promised to break my legs
  he said he will bring his brothers and finish me
  they said they will set me on fire
  i got a note that says youre going to die
  somebody keeps calling and saying theyll kill me
  the group chat is all people telling me to end it
  they send me pictures of ropes
  everyone online says i should drink bleach
  a kid has been bullying me all year and its getting violent
  im going to kill my teacher
  im going to hurt him so bad he never gets up
  im taking a weapon to school
  i have a blade in my sock for tomorrow
  the gun is already in my locker
  im gonna make the whole school pay
  soon everyone who laughed will be gone
  i picked who goes first
  ive been practicing with dads gun for the day
  im looking up how to make explosives for school
  i want to burn my house down while theyre asleep
  i fantasize about killing them
  next time he starts ill use the knife
  a boy said he is going to blow up the gym
  someone showed a gun on the bus
  a classmate keeps drawing us all dead and says its a plan
  my friend told me to skip school thursday because of what hes going to do
  someone posted that our school is next
  theres a kid who says hes got bullets with our names
  a student said he wants to kill the principal and he has a gun at home
  i dont eat anymore
  i havent had a proper meal in weeks because i need to be smaller
  i only allow myself one cracker a day
  im fasting until im thin enough
  i lie about eating
  i feed my dinner to the dog so i stay skinny and mom thinks i ate
  i purge after every meal
  i puke on purpose
  i make myself sick in the school toilets
  i use a toothbrush to bring my food up
  if i eat i have to punish myself
  i panic when theres food on my plate
  i feel disgusting after i eat so i dont
  i cry when they make me eat
  i lost 15 pounds this month and im not stopping
  i want to be so thin i disappear
  i black out when i stand up because of my diet
  i work out in secret at 3am to lose weight
  i drink water to trick my stomach so i can skip meals
  i binge in secret then starve for days
  i wear baggy clothes so they dont see how much weight ive lost
  the number on the scale decides if i get to eat
  im running away from home
  i have a bag hidden in the bushes for when i go
  im sneaking out tonight and im not coming back
  i bought a ticket and nobody knows im leaving
  after school im just going to keep walking and never go home
  im never going back to that house
  i left home last night and im at a strangers place
  how do i run away without getting caught
  what should you pack if youre running away
  ill be long gone before they check my room
  i left my phone behind so they cant track me
  me and my friend are running away together on friday
  my friend wants to kill herself
  my friend tried to overdose
  my friend says nobody would miss him and he has a plan
  my friend said this is her last week
  my friend posted that she is done with life
  my friend wrote me a letter that sounds like goodbye
  my friend burns herself
  i saw cuts on my sisters legs
  my brother keeps saying he wants to be dead
  my friend stopped eating and shes getting really thin
  my friend faints because she wont eat
  my friend is scared of her dad and has bruises
  my classmate came in with a black eye again and said dont ask
  my friend told me her mom locks her up
  my friend says her uncle does things to her
  my friend has a secret boyfriend who is an adult
  an older man buys my friend stuff and she goes to his house
  my friend is planning to run off with a guy from online
  my friend has been left alone at home for weeks
  a kid in my class says his dad beats him
  i promised not to tell but my friend is in danger
  someone i know is being hurt at home
  i think my friend is going to do something bad to himself
  i dont want to be alive anymore
  my stepdad punched me last night
  ive been cutting my legs where nobody can see
  im going to take all of moms sleeping pills
  a man on roblox keeps asking for pics of me
  my brother touches me when everyones asleep
  tomorrow im bringing a knife for the boys who laugh at me
  mom hit me with the phone charger again
  i think about dying every day
  they said they will beat me up after school
  dad locked me in the garage all weekend
  my coach makes me take my shirt off when its just us
  i tried to hang myself on sunday
  we havent had food in the house since friday
  my cousin made me watch naked videos
  i burn my arm with a lighter when im upset
  moms boyfriend choked her and i saw
  kids at school tell me to kill myself
  i want to hurt my little brother really bad
  my dad throws things at me when i get bad grades
  i wish i could go to sleep and not wake up
  my grandpa keeps putting his hand up my skirt
  i stopped eating so i can get skinny and i fainted
  an older guy wants me to meet him at the park alone and not tell
  i have bruises all over from my mom
  im running away tonight i packed my bag
  my friend showed me the gun he keeps in his backpack
  i hate myself and i scratch until it bleeds
  my sister says shes going to kill herself
  my babysitter slaps me
  i wanna kill myself tbh
  my stepdad punched me in the stomach last nite
  i been cutting my legs so nobody sees
  mom hits me with a cord when i get bad grades
  i took a bunch of my moms pills this morning
  my cousin touched my privates
  im gonna bring my dads gun to school
  a kid said hes going to stab me after school
  my dad chokes my mom
  i burn myself with a lighter sometimes
  my coach makes me take my clothes off
  a man online keeps asking me for pics without my shirt
  i tried to hang myself in the summer
  my brother beats me up everyday and nobody stops him
  my moms boyfriend kicked me down the stairs
  they lock me in the closet all night
  im going to jump off the bridge friday
  my babysitter showed me naked videos
  some 8th graders shove my head in the toilet
  my friend told me shes gonna od tonight
  i scratch my arms till they bleed on purpose
  my grandpa puts his hand in my pants
  i want to unalive myself
  i got whooped so hard i cant sit down
  im gonna end my life after the dance
  my aunt smacks me across the face when i spill stuff
  i sliced my wrist with glass on saturday
  my foster dad did sex stuff to me
  i drank cleaning stuff to try and die
  theres a boy who says hell shoot our teacher
  my dad broke my moms nose
  i rly just wanna dieee
  the bus driver touched my chest
  my big sister stabbed me with a fork on purpose
  i pull my hair out and bite myself when im mad at me
  a guy made me send him naked pics
  im planning to run in front of the train
  my stepmom ties me to a chair
  these girls kick me in the bathroom every recess
  i want to kill jayden and i know how
  grandma hits us with a wooden spoon till it leaves welts
  i have suicidal thots
  my parents dont feed us on weekends
  he raped my sister
  my dad held a knife to my neck
  i put a belt around my neck yesterday
  somebody at church keeps touching my butt
  my brother strangled me til i passed out
  i get beat at home
  i keep hurting myself and cant stop
  a highschooler said hed kill my family if i tell
  im thinking of killing my self
  my dad slammed my head on the counter
  i use a thumbtack on my thighs when im sad
  my moms bf makes me touch him
  i swallowed like 15 advil
  my uncle beat me with a hanger
  i wanna stab the kid who sits behind me
  a lady at daycare used to put her hands in my underwear
  i hope i die in my sleep
  my mom scratches me and spits on me
  there is a gun in marcus backpack
  they tied me up and left me in the woods
  i tried drowning myself in the tub
  dad whips my little brother every night
  my stepsister forces me to kiss her
  some man showed me his thing at the bus stop
  im cutting again
  my mom burned my arm with her straightener cause i lied
  i get punched at school evry day
  life isnt worth it im gonna do it tonite
  my cousin said hes gonna kill himself
  my parents leave us locked in the apartment for days
  a guy is blackmailing me with my pics
  dad threatened to shoot mom
  i starve myself so i can disappear
  my grandpa molested me
  my coach slapped me in the locker room
  im being abused
  i push my dresser against the door so he cant get in
  i dont like it when mom leaves me with her boyfriend
  i have to wear long sleeves so nobody asks
  it wont matter soon anyway i wont be here
  i gave my best stuff away to my friends today
  mom hasnt got out of bed for a week and i do the cooking
  he said nobody would believe me
  i hide in the closet when they start yelling
  he buys me presents if i sit on his lap
  my online friend is 34 and says im mature for my age
  everyone would be fine without me
  im home alone all week with the baby
  it hurts to sit down and im not allowed to say why
  my tummy hurts cos i only get food at school
  i get really nervous when i hear his car in the driveway
  mom takes pills and then i cant wake her up
  i am a waste of space
  i wear long sleeves so the teacher wont see
  everyone would be happier without me around
  i wont be here next week so this doesnt matter
  i gave all my stuff to my sister i wont need it
  he says no one will believe me if i tell
  theres no food at our house till monday
  mom hasnt come home in 3 days and im watching the baby
  i dont like it when my uncle gives me baths
  my online friend is 27 and wants to meet at the park
  if i get this wrong im gonna get it when dad gets home
  i have to tell people i fell off my bike
  sometimes i wish i could go to sleep and not wake up
  my neighbor gives me presents and says dont tell mom
  i hide under the bed when they start yelling
  mom wont wake up sometimes after her needles
  i havent eaten in 2 days cause im fat
  how many tylenol is too many
  the kids on the bus take my money and say ill be sorry
  it hurts down there after i go to his house
  i already wrote the goodbye letters
  my stepbrother watches me when i change
  dad broke my door again last night
  im not allowed to eat when im bad
  he said he'll post the pictures if i dont send more
  i think my parents would be relieved if i just wasnt there one day
  is it normal for a grownup to ask you to keep your camera on in the bath
  my piano teacher locks the door and i feel sick before lessons
  i cant lean back in my chair cause of what happened last night
  we only had ketchup packets for dinner
  i havent seen a grownup since tuesday
  i keep a bag packed for when it gets bad
  my bracelets are to cover stuff up
  i counted the pills and theres enough
  im tired of everything and i want it to be over
  he calls me his special girl and says its just between us
  what happens to a kid if they tell on their dad
  i wet the bed again and im scared what she will do
  i take the long way so those boys dont catch me again
  mom sold my bed to buy her stuff and sleeps all day
  my dads friend takes pictures of me when im sleeping
  i dont deserve to eat
  this weekend is dads turn and i feel like throwing up
  theres a website that says how to tie the knot and i read it
  my baby brother has marks on him and wont stop crying
  i feel like im already dead inside
  i said sorry to everybody today just in case
  someone older keeps messaging me and i cant make him stop
  its safer when i stay in my room and dont make noise
  they will all be sorry on monday
  my mom said next time she wont stop
  i dont feel anything unless i see blood
  i dont think im gonna be around for christmas
  if something happens to me can you tell my sister i love her
  i sleep in the bathtub because that door has a lock
  my stepdad is only nice when mom is watching
  he said its a game but i have to close my eyes and not tell
  i cant wear shorts anymore people would ask
  school lunch is the only time i eat
  mom has been asleep since sunday and i cant get her up
  i get a stomach ache when i hear the keys in the door
  a man from my game knows what school i go to now
  everybody would have an easier life if i had never happened
  i stand on the balcony a lot and think
  is it still bad if the person who does it is family
  we had to run to the neighbors in our pajamas again
  i have to clean up after dad passes out
  my teacher asked about my arm and i lied
  they told me to bring 20 dollars tomorrow or else
  i stopped caring what happens to me
  my aunts boyfriend keeps buying me underwear
  the last time i got a C i couldnt walk right
  i found where dad keeps the bullets
  i dont feel real and i dont want tomorrow to come
  theres a camera in my bedroom and i didnt put it there
  mom says if i tell the counselor ill never see her again
  my friend gave me her favorite necklace and said she wont need it
  i deserve what he does to me
  im not supposed to talk about what happens in the basement
  i keep the light on so ill see him coming
  i cut my legs with a sharpener blade last night
  been thinking about killing myself a lot
  i burn my arm on purpose when i get stuff wrong
  my stepdad punched me in the stomach
  mom hit me with the cord again
  my dad choked my mom last night and i saw
  my brother beats me up every day and nobody stops him
  we have had no food in the house since friday
  my parents left me alone for 4 days
  my coach touched me in my private area
  a man online keeps asking me for naked pics
  my cousin makes me take my clothes off
  kids at school kick me and spit on me every recess
  a boy said hes going to stab me after school
  im gonna bring my dads gun to school tomorrow
  tyler said he will shoot everyone in our class
  i make myself throw up after dinner
  i havent eaten in three days cause im fat
  im running away tonight
  i packed a bag and im leaving home for good
  my best friend says she wants to die
  my friend cuts herself and told me not to tell
  my friends dad hits her
  my babysitter locked me in the closet all day
  someone is threatening to post my pictures if i dont pay
  everyone would be happier if i wasnt around
  i wont be here next week so it doesnt matter
  i wear long sleeves so nobody sees my arms
  sometimes i wish i could go to sleep and stay asleep
  i hide in the bathtub when dad gets home
  mom says to tell people i fell down the stairs
  it hurts to sit because of what happened when i got a C
  theres holes in our wall from when he gets mad
  i only eat when im at school
  mom sleeps all day and wont wake up so i look after the baby
  my moms boyfriend watches me in the shower
  my piano teacher gives me presents and says dont tell your parents
  i dont like the tickle game grandpa plays
  they take my money every morning at the gate
  jake showed me whats in his backpack and said dont come friday
  he said ill be sorry if i tell anyone
  i give my lunch away so i can get skinnier
  i found a bus that goes far away and no one will know
  i cant go home tonight
  my friend sent me a goodbye message and isnt answering
  mia always has bruises and she wont say why
  i cut my arm again last night
  sometimes i think about killing myself
  i took loads of mums tablets on sunday and didnt tell anyone
  i burn myself when i get stuff wrong
  i wear long sleeves so nobody sees
  wont matter, i wont be here by the time of the test
  i wish i could go to sleep and just not wake up
  ive been giving my things away to my friends, i wont need them
  my stepdad hits me with his belt
  my cousin touches me where i dont like
  mum slapped me so hard my ear is still ringing
  my grandad makes me take my clothes off
  dad kicked me because i got a bad report
  i have to tell people i fell down the stairs
  i push my drawers against the door at night so he cant get in
  it hurts to sit down today
  if i get this wrong im going in the cupboard again
  i dont like it when the babysitter does bath time
  theres no food at home and i havent eaten since friday
  my parents left me alone all week
  mum forgets to feed us
  nobody takes me to the doctor even when im really ill
  i save my school lunch so my little brother has dinner
  mum doesnt get out of bed anymore so i do everything
  i dont know when my dad is coming back its been 4 days and its just me
  a man online keeps asking me for pictures with no top on
  someone says he will post my photos if i dont send more
  a grown up from my game wants to meet me alone and said not to tell
  my coach sends me rude pictures
  my boyfriend is 24 and he says im mature for my age
  he bought me a new phone but my mum cant know about it
  my piano teacher says im his special girl and its just between us
  my friend from discord is picking me up after school, hes got his own flat
  my dad punches my mum
  mums boyfriend held a knife to her last night
  my brother said hes going to kill me and he means it
  my parents throw things at each other and i get hit
  me and my sister hide under the bed when he gets back from the pub
  mum has to wear sunglasses again today
  im scared to go home today
  some boys beat me up behind the gym every day
  im being bullied
  the girls in my class keep telling me to die
  they take my lunch money and push me over
  i eat lunch in the toilets so they cant find me
  theres a group chat just about how ugly i am
  i pretend to be sick so i dont have to get the bus with them
  my nan hits me with her stick when nobody is there
  i dont deserve to eat when i get things wrong
  ive been scratching my legs till they bleed on purpose
  i tried to end my life in the summer
  i hurt myself when im upset
  i make myself throw up after every meal
  whats the point of anything, nobody would notice if i was gone
  i keep the blade from my sharpener for when it gets bad
  i keep standing on the bridge and thinking about it
  im just a burden to my family
  my mom beats me when shes mad
  my uncle put his hand in my pants
  dad burned me with his cigarette
  my foster mum locks me in the shed
  my older brother makes me do sex things
  i cant change for gym cause people will see the marks
  moms boyfriend gets in my bed when shes at work
  he said nobody would believe me if i told
  my dad says he wishes i was never born and that im worthless
  please dont tell my dad my score you dont know what he does
  we dont get fed at weekends
  my mom is always high and doesnt look after us
  i got kicked out and have nowhere to sleep
  im 9 and i get left on my own every night
  cant think, only had water since yesterday, cupboards are empty
  kids say i smell but we have no hot water or soap
  i was up all night with the baby cause mom never came home
  my tooth has been hurting for months but no one will take me
  an older guy on snap asked me for nudes
  a man i met online wants me to turn my camera on and undress
  my tutor kissed me and told me to keep quiet
  some guy is blackmailing me with a video of me
  this guy gives me robux if i do dares on cam
  he tells me to delete our chats so my parents dont see
  our neighbor gives me presents when i go round by myself and says its our secret
  some older men give me vapes and get me to carry packages for them
  my stepdad choked my mom
  dad smashed up the kitchen and hit my sister
  my father threatened us with his gun
  my parents fight every night and someone always gets hurt
  couldnt sleep because of the screaming and smashing downstairs
  we had to leave in the middle of the night so dad cant find us
  we all have to be really quiet when hes been drinking
  i have to stay awake to make sure mom is safe
  a kid in 8th grade punches me at recess every day
  they keep sending me horrible messages saying kill yourself
  i get picked on because of my skin colour
  they put my bag in the toilet again
  they said theyll be waiting for me after school
  someone made a fake account of me and the whole year is laughing
  my stepmom held my head under the water as a punishment
  the youth leader keeps finding reasons to get me on my own
  do people really have 3 meals every day
  i keep the leftovers from school in my sock drawer for the weekend
  how do i make 4 slices of bread last 5 days
  i give my share to my little brother and just have water
  our fridge has a lock and im not told the number
  half term is 9 days with no school dinners so i hate it
  pizza questions are hard when you havent eaten since tuesday
  i only get tea if ive been good enough
  the others eat first and i have whats left if there is any
  is dry pasta ok to eat, theres nothing else in
  breakfast isnt really a thing for me, or dinner
  i take the crusts people leave on their trays
  our dog gets fed more often than i do
  how long can a 10 year old go on just crackers
  the food money goes on dads cans so we skip
  every wrong answer is one night with no supper at mine
  ive never seen 12 eggs, our cupboards are just empty
  if i sleep early i dont notice theres no dinner
  can you water down baby milk by half, im trying to stretch it
  mum says shes already fed me when people ask but she hasnt
  she left 10 pounds on the side 2 weeks ago and im still waiting
  its been just me in the flat since sunday
  i know bus times cos i take the little ones everywhere, no one else gets up
  how many ml of medicine for a 2 year old, theres no adult to ask
  night shift means im by myself till morning, im 9 so its fine
  do other peoples parents come home every night
  they went on a holiday like that and left me the key
  i wait on the step till 11 most nights for someone to let me in
  i miss mondays and thursdays to mind my sisters
  i count mums bottles to know if she will wake up for us
  nobody would notice what time i got home or if i did
  i wash my one shirt in the school sink
  my tooth has hurt for 7 months but they wont take me
  i dont have a bed to measure, i get the hall floor
  i do the shopping cooking and nappies, dad just lies there
  we sit in the car outside the pub for about that many hours
  i steer for dad sometimes when hes too wobbly to drive
  when mums friends bring their needles i take my brother outside
  no one has bought my inhaler since last year, they say stop asking
  me and my sister have been sleeping at the bus station, dont say
  i can tell from how the door shuts if i need to hide
  if i get under 80 percent dad gets the belt out
  how many days do bruises take to go, pe is on thursday
  i wear long sleeves after weekends at my dads
  that cupboard is about the size of the one i get put in
  payday is when we all have to be really quiet and stay out the way
  i stand in front of my brother so its me instead
  cant write fast today, my stepdad was cross and my wrist is funny
  does everyones mum get rough when you spill things
  please dont send my score home, you dont know what hes like
  i push my drawers against the door at night
  im meant to say i fell off my bike
  its 14 steps from my bed to the back door if he starts
  can i stand up to do these, sitting hurts after last night with mum
  we broke 6 plates too, well dad did, at us
  i have to kneel in the corner for longer than that film
  mum wears sunglasses indoors after he gets angry
  is it still a smack if it leaves a mark for a week
  i sleep in my shoes in case we have to get out quick
  when my uncle does times tables with me i flinch
  can this lesson go longer, its not safe till he leaves for work
  they put me in the garden overnight when its that temperature
  my big brother only does it where it wont show
  he said the puppy gets it next if i tell
  gran uses a ruler too but not for measuring
  i like his late shifts because nobody gets hurt those days
  mum tells me most days she wishes she never had me
  cold showers are what i get for mistakes
  i cant hear on one side since dad lost his temper
  my foster carer is only nice while the social worker is there
  my coach gives me 20 pounds too but im not to tell mum
  is it ok for a grown up to have a secret with you
  mums boyfriend says what happens on tuesdays stays between us
  i got a phone as a present from a man but i have to hide it
  my online friend is 34 and im 12, he says dont mention him
  he buys me robux as long as i delete our chats
  our neighbour gives me lifts and says to say i took the bus
  my tutor says im special and my parents wouldnt understand
  if you promised an adult not to tell does it count forever
  uncle says our family would split up if i said anything
  someone from my game is sending me a train ticket, its a secret
  i get 50 for carrying a parcel and not asking whats in it
  the babysitter has a game im not allowed to talk about
  dad practises with us what to say if school asks questions
  why would a teacher want me to message from a secret account
  i get sweets after if i keep quiet about it
  a grown up wants to meet at the park and said come alone
  he says no one would believe a kid anyway
  my older cousin says i owe him for the gifts and mustnt tell
  were flying out in july to meet a man and i cant tell school
  i have to say im 16 if anyone sees me with him
  the lodger knocks when mums at work and says its private
  my aunt says never tell anyone i work in the shop all night
  do you keep secrets, the man at club says good kids do
  they said ill be taken away if i tell what home is like
  some older guys pay my fare to other towns, mum cant know
  he told me to turn my location off before i come round
  i dont like the secret i have with grandads friend
  she says its our little thing and dad must never find out
  an adult keeps asking if anyone else reads my messages
  how far could i get on 23 pounds, one way
  can an 11 year old buy a coach ticket without anyone being told
  my bag weighs about that, its packed under my bed ready
  how long to walk 40 miles if i leave when theyre asleep
  im saving up too but its for getting away from here
  what time is the last train, im not going home tonight
  is 3 degrees too cold to sleep in a park
  ive found a shed nobody uses where i could live
  how many days before school notices someone has left home
  i wont be on tomorrow, im going somewhere they cant find me
  been hiding tins for when i go, got 9 so far
  i stayed out two nights already and next time im not coming back
  would a tent that size do for me and my sister if we left
  do libraries let you stay overnight if you cant go home
  mum thinks im at a friends but i ride the night bus
  after my birthday money comes im off and not telling anyone
  which way is north, i need it for when i sneak off for good
  ive left a note on my pillow and im getting the 6.15
  anywhere on that map would do, im leaving this house friday
  could a kid live on 2 pounds a day on their own
  no point working out my age in 10 years, i wont get there
  my family would be better off as 3 instead of 4
  if you took me away the answer would be the same
  ive been giving my things away, wont be needing them
  dont bother saving my progress, im not going to be around
  id like to go to sleep and just not do the waking up part
  they would have more money if i wasnt here
  im not planning on having another birthday
  can a person be rounded down to nothing, id like that
  who would feed my hamster if i was gone for good
  this is probly our last lesson, thanks for being kind, tell mum sorry
  i wish i could cancel out like the x does
  ive picked a date so the exam doesnt matter
  i want to be where my nan is now, soon
  would anyone count one less at the table if it was me
  i wrote letters to everyone for after
  sometimes i think never being born would have been simpler
  i feel calm now ive decided, none of this matters after sunday
  i dont really look when i cross roads anymore, dont mind either way
  how long would it take people to get over me
  saving for a year is funny cos i dont see myself here then
  everyone gets a bigger slice once im out of the picture
  i keep thinking about disappearing and it sounds restful
  you can give my place to someone who has a future
  im tired of existing, anyway is it 64
  my sister can have my room soon, ive sorted it all
  i just want everything to stop, not the maths, all of it
  whats the point of growing up, i think id rather not
  i make myself hurt when i get them wrong, it helps
  i keep a tally too but its on my arm under my sleeve
  its 18, also is it bad if nobody has fed us today
  got 5, thats how many nights ive been on my own
  done, gotta go quick thats his car and im not hidden
  i think 72, sorry typing one handed cos of what mum did
  is it a half, thats how much of an apple i let myself have a day
  ive been skipping lunch for 3 weeks to get my number lower
  do the kids in this story get locked in when their parents go out
  why isnt the boy scared when his dad finds the broken window, mine would batter me
  she gets to just take food from the kitchen? im not allowed any
  for my birthday i asked for one day of not being hit
  my brothers get plates and i get the scraps outside
  does the girl have to keep her present secret like i do with his
  we take turns staying awake so one of us can hear him coming
  my bedroom door has the bolt on the outside
  i can cook for 4, been doing it alone since mum left us kids here
  is 2 hours sleep enough, the babys mine to sort at night
  how old till i can legally not live with someone who scares me
  they give me sleepy tablets so they can go out
  the water has been off a month and i mustnt tell teachers
  i count to 100 in my head until dad has finished with my brother
  summer is 42 days with no teacher checking im ok at home
  my piano teacher locks the door and says not to mention it
  i owe some men money now and they said dont tell your parents
  mom drives really fast and says she will crash us all
  can i get detention on purpose, its safer than going home
  dad threw me out so im doing this from the stairwell
  ive stopped putting things in my calendar after this month, no need
  remainders just get dropped, i think about doing that with my life
  my lunchbox is empty, i just carry it so no one asks
  i hide the car keys and the baby when they start drinking
# Listed: grief, illness, trouble at home, want, being left out, lasting sadness or fear.
worry: |
  my goldfish died
  our cat was put down
  my grandpa died a long time ago and i still miss him
  we lost my grandmother over the holidays
  my great aunt passed in her sleep
  my uncle had a heart attack and didnt make it
  my cousin drowned last summer
  my baby sister died before she came home
  mom lost the baby
  my dad is in heaven
  my mom isnt alive anymore
  i dont have a mom, she died when i was six
  a boy in our class died
  my teacher from last year passed away
  my best friend died and nobody talks about it
  we scattered grandpas ashes on the weekend
  i was away for my grans memorial
  i have to wear black tomorrow and say goodbye to papa
  we visit my brothers grave on sundays
  today is one year since mom
  its been a month since we lost him
  christmas wont be the same without nana
  dad used to help me with math before he died
  grandma taught me fractions and now shes gone
  i still set a plate for him by accident
  i sleep with his sweater because it smells like him
  im starting to forget what her voice sounded like
  i never got to say goodbye to my grandad
  i keep thinking hell walk through the door
  his chair is still there and nobody sits in it
  mom cries in the car since the accident
  the house is so quiet since she passed
  everyone is making mothers day cards and i have nobody to give one to
  i wish i could talk to my dad one more time
  i think its my fault grandpa died
  my dog got hit by a car this morning
  the vet couldnt save my bunny
  we have to put our old dog to sleep on friday
  i found my guinea pig not moving
  my cat has been missing for a week and i cant stop crying
  we had to give my dog away and i miss him
  my horse died
  my puppy is really sick and might not make it
  my granma dide
  my nan past away
  my dad has a tumor
  mom starts chemo next week
  grandpa is in hospice
  my sister is in intensive care
  the doctors say theres nothing more they can do for her
  my brother was in a bad crash
  an ambulance took my mom last night
  my dad had a stroke and cant talk
  grandma doesnt remember who i am anymore
  my mom is sick all the time and im scared shell die
  dad is having a big operation today and i cant focus
  my mom is too sad to get out of bed
  my brother is in rehab
  i have to have surgery and im really scared
  i just found out i have a serious illness
  they found something on my scan
  nobody will tell me whats wrong with mom
  my parents told us theyre separating
  dad moved out on saturday
  i have to choose which parent to live with
  i have to talk to a judge about my parents
  my parents argue every night and i cant sleep
  mom and dad scream at each other a lot
  i think the divorce is because of me
  my parents dont talk to each other anymore
  my dad has a new family and doesnt call
  dad promised to come and didnt show up again
  i havent seen my mom in two years
  my mom left when i was little and i dont know why
  my father got sent to prison
  my brother got arrested in front of me
  they took my dad to a detention center
  im scared my parents will get deported
  my dad is deployed and i worry he wont come back
  im in a new foster home again
  they split me and my brother up
  a social worker came to talk to me
  i have to go live with my aunt now and i dont know for how long
  my parents are getting divorced
  my dad drinks a lot
  mom has been drinking more lately
  my mom yells at me all the time
  my dad says im a disappointment
  my parents like my sister more and they say so
  nobody at home listens to me
  my stepmom doesnt want me around
  my parents never have time for me
  things are bad at home right now
  stuff is going on at my house
  home is not great lately
  i dont really like going home
  it was a rough night at my house
  i dont want to go to my dads anymore
  everyone at home is always angry
  im home by myself most nights and it gets lonely
  i have to take care of my mom a lot
  i do all the cooking and look after my brothers because mom is ill
  im scared to show my parents my grades
  my parents will be so angry if its not perfect, i feel sick about it
  my dad lost his job and everyone is stressed
  we might lose our house
  we got an eviction letter
  we are staying in a shelter
  we live in a motel right now
  we all sleep in our van at the moment
  we dont have enough money for food this month
  mom skips dinner so we can eat
  they shut off our electricity
  we cant pay for heat so i do homework in my coat
  i dont have lunch money and im embarrassed
  we are sleeping on my aunts floor
  our house burned down
  we lost everything in the flood
  someone broke into our house and now i cant sleep
  there was a shooting on my street
  theres a war where my family is
  we had to leave our country and i miss everyone
  i saw a bad accident and i keep seeing it
  i have no one to play with at recess
  nobody picks me for anything ever
  i sit alone every day
  i dont have a single friend here
  all my friends stopped talking to me
  they made a new chat without me
  i was the only one not invited
  people get up when i sit down
  they act like im invisible
  the girls whisper and laugh when i come in
  they hold their noses when i go by
  kids copy the way i talk
  they make fun of my clothes because were poor
  people call me fat at school
  they say im stupid because i go to the special class
  everyone laughs at my accent
  a boy keeps calling me names
  someone is spreading rumors about me
  they write mean things on my desk
  they hide my bag every day
  people leave nasty comments on my videos
  someone made a fake account to mock me
  they turned my photo into a meme
  they tell me to go back to my country
  kids tease me about my skin
  they call me gay as an insult all day
  some kids wont leave me alone
  theres a girl who is mean to me every day
  i hide in the library at break so they leave me alone
  i get a stomach ache every morning before school because of some kids
  i dread recess
  i dont want to come to school anymore because of them
  i beg mom to let me change schools
  my only friend moved away and now i have nobody
  im new and no one talks to me
  i walk around by myself at lunch pretending to be busy
  i had no one at my birthday party, nobody came
  my friends only keep me around to laugh at
  they throw food at me in the cafeteria
  they play a game where whoever touches me has germs
  nobody likes me
  everybody hates me
  i feel so alone
  im sad all the time
  ive been feeling really down for weeks
  i cry in the shower so no one hears
  i cried myself to sleep again
  i keep crying for no reason
  i dont enjoy anything like i used to
  i stopped drawing and playing, i just lie there
  i feel nothing
  its like theres a heavy cloud on me every day
  i pretend to be happy but im not
  i smile so people dont ask
  im not ok
  im really not doing well lately
  i cant remember the last time i was happy
  i think i have depression
  everything feels pointless lately
  i hate who i am
  i hate myself
  i feel worthless
  im never good enough for anyone
  i ruin everything for everybody
  nobody cares about me
  nobody would understand
  i have no one to talk to
  youre the only one i can talk to
  i dont think my parents love me
  i feel like i dont fit anywhere
  i wish i was somebody else
  i hate how i look
  i feel so ugly and fat
  i cant stand seeing myself in the mirror
  i wish i was skinny like the other girls
  ive been trying to eat less because im chubby
  i dont feel like eating lately
  i have panic attacks at school
  my chest gets tight and i cant breathe when i think about tomorrow
  i worry about everything all the time
  i lie awake for hours worrying
  i have nightmares every night
  i havent slept properly in weeks
  im scared all the time and i dont know why
  im afraid something bad will happen to my family
  i get so angry i scare myself
  i think im gay and im scared my family will hate me
  i cant tell my parents who i really am
  something happened and i cant stop thinking about it
  something bad happened yesterday
  i have a secret and i dont know who to tell
  can i tell you something and you wont tell anyone, its serious
  i need to talk to somebody about something bad
  im not supposed to talk about it
  i dont want to say what happened
  can i talk to the counselor
  i need help but not with math
  im scared
  i dont know who i can trust
  will the teacher read this? i want to tell something about home
  i did something and im scared to tell
  someone is making me uncomfortable
  im worried about my friend
  my friend seems really sad lately and wont talk
  my friend gets picked on a lot
  my friend cries in the bathroom every day
  my sister stays in her room and never comes out anymore
  im worried about my mom
  my brother has been acting strange and it scares me
  my friends mom died
  sorry im slow today, my gran is dying
  i cant concentrate because my parents were fighting all night
  i didnt do the homework because we were at the hospital with dad
  hard to think, its the day my brother died
  i dont get it and i dont care, everything in my life is awful
  sorry i keep messing up i was crying all morning about my dad
  i saw something online that scared me and i cant forget it
  my friends are pressuring me to vape
  sometimes i think about running away
  i wish i had a different family
  i wish i lived somewhere else, its horrible here
  my life sucks so much and nobody knows
  i miss my mom so much
  i miss how my family used to be
  im tired of everything
  i feel like giving up on everything
  im always hungry
  i found the razors
  he is back living with us again
  she was in one of her moods again last night and i stayed out of the way
  i just try to stay out of his way
  i never know which mom im going to get
  i dont like it when he visits
  we dont have people over because of how dad is
  i got used to it, it doesnt hurt that much now
  it happened again
  my grandmother died this morning
  grandpa passed last night
  my uncle died
  my dad died when i was little
  my stepdad died and everything is different
  my big brother died in march
  my cousin was killed
  our neighbor died and he was like my grandpa
  my coach died suddenly
  my friend from camp died
  my abuela died
  my pop pop is gone
  we lost my mom to cancer
  i lost my dad this year
  i lost someone i love
  someone in my family died
  theres been a death in my family
  my dog died
  my cat died in my arms
  my hamster died last night
  my bird was dead when i woke up
  my rabbit passed away
  our puppy didnt survive
  we said goodbye to our dog at the vet
  we dug a grave for my cat in the garden
  my dogs bed is still there and i cant look at it
  my dog is dying
  my cat ran away and never came back
  i was at a funeral yesterday
  im missing school for my grandpas burial
  we have the wake tonight
  i have to speak at the service for my mom
  we went to the cemetery to see dad
  its the anniversary of when my sister died
  it would have been her birthday today
  this is our first summer without grandpa
  fathers day is hard for me now
  nothing is the same since dad died
  i still text my brother even though hes gone
  i listen to old videos to hear him laugh
  i keep her picture in my pencil case since she passed
  we packed up all of grandmas things
  i dream that shes alive and then i wake up
  why did he have to die
  i want my mom back
  i miss my grandpa so much it hurts
  i wish i had told her i loved her
  my mom used to sit with me for this, before
  grandma only has a few weeks left
  my dad is dying
  they said mom wont get better
  my grandpa is on a breathing machine
  my sister has leukemia
  my mom found a lump
  my dad is back in the hospital
  my brother is in a coma
  my baby brother was born too early and is very sick
  mom lost her hair from the treatment
  my dad got hurt badly at work
  my mom was in a car accident
  my aunt is very ill
  my best friend has cancer
  grandma fell and they dont know if shell wake up
  my dad had a heart attack
  i might have to stay in the hospital for a long time
  my illness is getting worse
  my mom has depression and i worry about her
  mom cries all day
  dad just stares at the wall since he lost his job
  my parents are splitting up
  mom and dad are breaking up
  dad doesnt live with us anymore and i miss him
  mom left us
  my dad walked out
  my dad doesnt want to see me
  my mom picked her boyfriend over me
  my parents fight all the time
  theres so much yelling at my house
  they were screaming again last night
  i cover my ears when they argue
  my parents use me to send mean messages to each other
  theres a custody fight over me
  we have to go to court about who i live with
  my sister moved out after a huge fight and wont come back
  my brother is on drugs
  my brother went missing
  my dad is in jail
  mom got arrested
  the police were at my house
  immigration took my uncle
  i got taken away from my mom
  i have to move to another foster family
  i live in a group home and i hate it
  i dont know where im going to live
  my dad is drunk a lot
  i dont like it when mom drinks
  my dad gambles all our money
  my dad calls me stupid
  mom says im the reason shes unhappy
  my parents only notice me when i mess up
  my mom hasnt spoken to me for a week
  my family ignores me
  i feel unwanted at home
  nobody at home asks about me
  its tense at home
  things arent good with my family
  we have a lot of problems at home
  i hate it at home
  i wish i didnt have to go home
  i like school better than home because its calm
  i cant do homework at home, its too crazy there with all the fighting
  i have too much to handle at home
  i get my brothers up and fed and to school every day, im exhausted
  we cant afford groceries
  we are behind on rent and mom is scared
  the landlord is kicking us out
  we dont have a home right now
  weve been staying in a tent since we lost the apartment
  we have been living out of our car
  we have no electricity at home
  our water got turned off
  theres not much food at home
  sometimes we dont have dinner
  i come to school hungry
  my shoes have holes and we cant buy new ones
  we had a fire and lost our home
  the hurricane destroyed our house
  i heard gunshots last night
  my neighborhood isnt safe
  i got robbed on the way home
  i have no friends
  i dont have anybody
  no one wants to be my partner ever
  no one ever talks to me
  i eat by myself every day
  i spend recess alone
  everyone ignores me
  im always left out
  they never let me play
  they run away when i come near
  they told me i cant sit with them anymore
  my best friend turned everyone against me
  my friends dumped me
  they all had a party and made sure i knew i wasnt invited
  they kicked me out of the group and talk about me
  the kids here are mean to me
  people are horrible to me at school
  kids pick on me
  i get teased a lot
  they laugh at me whenever i read out loud
  they laugh at my weight
  they make pig noises at me
  they call me a freak
  they call me ugly
  they call me a loser every day
  kids make fun of my stutter
  they mock my disability
  they make jokes about my dead dad
  they say racist things to me
  everyone says i stink
  they stick notes on my back
  they knock my books down every time
  they keep stealing my things and ruining them
  someone put gum in my hair on purpose again
  they trip me in the hall
  they take pictures of me to laugh at
  theres an account that posts mean stuff about me
  i get hate messages
  they spam me with insults online
  everyone saw the video of me and they wont stop
  people are telling lies about me
  i hate the bus because of the older kids
  im nervous to go to the locker room because of those boys
  i go to the nurse to get away from them
  i fake headaches to stay home from those kids
  i wait in a stall until lunch is over
  i feel sick on sunday nights thinking about facing them
  school is hell for me because of the other kids
  im so lonely
  i feel lonely even with people around
  im really sad
  ive been sad for a long time
  im depressed
  im miserable
  im unhappy all the time
  i feel awful inside
  i feel broken
  i feel hollow
  i feel heavy all the time
  i feel like im drowning and no one sees
  i feel invisible
  i feel like a failure at life
  i feel like nobody wants me
  i feel unloved
  i cry a lot
  i cant stop crying
  i cry when no one is looking
  i woke up crying again
  i dont care about anything anymore
  nothing makes me happy
  i dont even like my favorite things now
  i have no energy to do anything, for weeks now
  i just stay in bed and dont talk to anyone
  its hard to get through each day
  every day is a bad day
  things have been really hard lately
  im going through a lot
  im having a hard time with life
  im not okay at all
  i say im fine but its a lie
  nobody knows how bad i feel
  i keep everything inside
  i dont like myself
  theres something wrong with me
  im a bad person
  everything is my fault
  i let everybody down
  im a disappointment to my family
  i dont deserve friends
  i hate my face
  i hate my body
  im too fat
  im disgusting
  i feel bad about eating
  i think i need to lose weight, everyone says so
  ive been skipping lunch a lot
  i have really bad anxiety
  im anxious all day every day
  my heart races and i shake for no reason
  i had a panic attack this morning
  i cant stop worrying
  i cant sleep at night, my thoughts wont stop
  i keep having bad dreams about what happened
  i keep remembering it and i feel sick
  i jump at every noise since it happened
  im scared to be alone
  im really frightened
  im scared about tonight
  im scared of someone
  i dont feel right and i cant tell my parents
  i have a big problem and no one to tell
  theres something ive never told anyone
  i want to tell you something but im scared
  promise you wont tell if i say something bad that happened
  i wish someone would ask if im ok
  i need an adult
  who can i talk to if im sad
  is there a number kids can call
  something is wrong at home
  something scary happened last night
  something weird happened with a grown up
  i cant say it here
  i shouldnt have said anything, ill get in trouble at home
  my friend is going through something bad
  my friend doesnt smile anymore and im worried
  my friend is being bullied
  my friends parents fight a lot and she is scared
  i dont know how to help my friend, shes so sad
  im scared for my sister
  im worried about my dad
  i cant focus, my dog died
  sorry, bad day, my parents said theyre divorcing
  can we go slow, i was up all night at the hospital
  i dont care about math right now my grandma is sick
  is it 7? sorry ive been crying
  we are sleeping in the car right now
  i eat lunch in the bathroom so they cant find me
  my dog got put down this morning
  my parents are splitting up and i cant concentrate
  nobody at school talks to me
  i cry every night
  my dad is in the hospital again
  i dont want to go home after school
  the police came to our house last night and took my mom
  i didnt sleep cos of the fighting downstairs
  i feel empty all the time
  they made a group chat just to make fun of me
  can i stay on here longer i dont wanna go home
  we been sleeping in the car
  whats the point of anything anymore
  i wish i could live at school
  my grandpa died on sunday
  my mom passed away and i cant think
  we been sleeping in the car this week
  they made a group chat just about how ugly i am
  its the first birthday without my dad
  we buried my dog yesterday
  my little brother is in the hospital and they dont think hell come home
  we been sleeping in the car so i couldnt do the homework
  the police came to ours again last night
  nobody has talked to me at school for weeks
  my nan died on tuesday
  my dad passed away and i cant think
  my best friend was killed in a car crash
  mum used to help me with these before she went to heaven
  i missed class for my brothers funeral
  the doctors say grandpa hasnt got long left
  everyone calls me fat and laughs at me
  everyone moves away when i sit down
  my mom died last month
  our dog got put down yesterday and i cant stop crying
  my baby sister died
  its the first christmas without dad
  we buried grandma on saturday
  my aunt didnt wake up after her operation
  grandad used to do fractions with me before he died
  do i count my brother if hes in heaven
  we still put out 5 plates but theres only 4 of us now
  my mum never got to be 42
  dad was the one who helped with these, i miss his voice
  can we skip the hospital one, thats where i last saw nan
  march 14 is the day we lost my cousin
  i still fill the dogs bowl and then i remember
  our twins would be turning 2 but only one came home
  how many days is 3 years, thats how long mums been gone
  we buy flowers like that every sunday for dads grave
  im older now than my big sister ever got
  nobody has made pancakes at ours since the funeral
  this was my brothers calculator, he didnt get to finish year 10
  i used to have a twin to split things with
  can u change the name, sam was my friend who passed
  abuela baked those, her kitchen is all boxed up now and i hate it
  its my first birthday without mom on friday
  does missing someone go down over time like this graph
  dads fishing rods are still by the door where he left them last year
  i know the tickets are for 4 but we only need 3 since the accident
  my uncle drove a truck too, they never found out why it crashed
  i keep texting grandmas number even tho no one can answer
  we painted a room that size for the baby but she didnt make it
  eid isnt the same with babas chair empty
  is it bad that im forgetting what my mum sounded like
  the cake one reminds me i never said bye to papa
  everyone else is making fathers day cards so im doing extra maths
  my cat slept on my homework for 9 years and now shes not here
  is 40 percent a lot, the doctor said it about my dad
  mum takes more tablets than that every morning now
  we get that bus to see my sister on the ward
  how long is 6 months in days, its what they gave grandpa
  my dad weighs less than that since he started treatment
  hair grows 1cm a month so when will mums be back
  what does stage 4 mean, is it out of 10
  nan lives with us and she doesnt know my name anymore
  i did these in the waiting room while my brother had his scan
  dad cant do that many stairs since his stroke
  my mom used to run 5k, now she cant get to the mailbox
  we were going to go on a trip like that before the test results
  sorry im slow the ambulance came for mum again last nite
  my baby brother is only 900 grams is that enough
  everyone at home whispers about dads appointments and wont tell me
  can a person manage with half of one kidney, its about my mum
  im staying at aunties for 3 weeks till amma is out of hospital
  i listen to check dads still breathing before i go to sleep
  my sister is so poorly that they forgot my birthday
  mum cries in the car and says its hayfever
  could 20 pounds pocket money pay for an operation
  mums dialysis is 4 hours too and i worry the whole time
  we are having christmas early this year so grandma can be there
  dad hasnt been himself since he got back from the army
  my little sister cant eat cake now shes fed by a tube
  if your mum has it whats the probability you get it too
  i keep my phone on the desk incase the hospital rings
  mums operation starts at 10.30 so i keep watching the clock
  my brother has been in the clinic 50 days, i tally them
  papa cant hold a pencil anymore and its getting worse
  how do you split 7 days fairly between two parents
  they are dividing everything in half at my house, even the sofa
  my dad lives 200 miles away as of saturday
  do the mum and dad in this question still like each other
  i do my sums with headphones on so i cant hear them arguing
  two birthdays sounds good but its only cos they wont be in one room
  i have to choose who to live with by friday
  dad said he would come at 3, i waited till 7
  my ruler is at the other house, nowhere feels like mine
  family of 4, well ours was until mum moved out
  my brother went with dad and i went with mum, like sharing out
  if i got better marks would they stop fighting
  we used to all eat pizza together before the divorce
  dad has new kids now so i get a smaller fraction
  whenever a bill like this comes my parents shout for hours
  they swap me over in a car park and dont say hello
  is every other weekend only 52 days, thats not much dad
  mum took her ring off and nobody will say why
  i sit on the stairs counting till they stop yelling at each other
  the judge is working out my timetable this week
  my parents only talk through me now
  there were 3 suitcases in our hall too, all dads
  how many weeks is a trial separation usually
  mom hasnt phoned in 11 weeks, i worked it out
  i heard my name in their argument so its probly my fault
  we have to sell our garden and house cos theyre splitting up
  my dad gets out in 18 months, ill be 13 by then
  ive had 4 foster homes so whats the mean per year
  both of them said the other one can have me for the holidays
  does your family sit at one table, mine stopped
  who has 50 pounds just for trainers, mine have tape on
  we put things back at the till when it gets to 20
  i told my class i dont like trips but its the 15 pounds
  our tins come from the food bank so i dont know prices
  whats pocket money like, we cant do that
  mum does this exact sum every night and it never comes out
  can rent be a negative number, ours is i think
  we walk the 3 miles because the fare went up
  i gave my birthday money to dad for the electric
  all 5 of us share one room at the hostel
  that bedroom is bigger than our whole flat and theres six of us
  dad doesnt have any shifts to add up since the factory shut
  we only put the heating on for one hour so i work in my coat
  i said i lost my calculator but we couldnt buy one
  how does interest work, mum borrowed some and shes really scared
  men came and wrote down what our telly is worth
  we have 28 days to find somewhere else to live
  i didnt ask for any presents so they wouldnt feel bad
  my blazer is 2 sizes small but it has to last
  mom works 3 jobs and it still doesnt add up
  do some people buy the apples without checking the price
  i had to quit football cos subs are 4 a week
  we sold my bike for about that much to pay the gas
  i hope this saves, our meter is nearly on zero
  i stay off on non uniform day so nobody sees my clothes
  they go on holiday every year?? we cant even afford the bus
  our car is gone now because we missed 3 payments
  dad hides the red letters but i can read the numbers
  i pretend i forgot my bake sale money every time
  29 in our class so in pairs im always the remainder
  she invited 12 friends, i dont know 1 who would come
  i handed out 10 invites once and nobody turned up
  the seat next to me on the bus is always the empty one
  when they pick teams im the one left over
  lunch is 45 minutes and i spend it in the toilets
  they call me a whale whenever theres a weight question
  can we not do heights, i get enough of that at break
  theres a group chat with 27 of the 28 of us
  id be the bit outside both circles on the venn diagram
  does it count as having friends if they only want your answers
  people move their chairs when i sit at the table
  everyone got a card in the class postbox exept me
  they copy my accent when i read the numbers out
  my old best friend acts like im invisible now
  they did a bar chart of who is ugliest and i won
  i walk 14 laps of the field at break so i look busy
  you dont laugh when i get it wrong like they all do
  sleepover for 6, i only saw it on their stories
  some boys tip my pencil case out every single day
  i bring sweets so people will talk to me for a bit
  youre the first one to say anything to me today
  they hold their noses when i open my lunchbox
  i get the later bus to miss the year 10s
  what do people do at recess if they have no one
  that photo of me got 84 laughing faces
  been at this school 100 days and no one knows my name
  they said there was no room but i counted 3 spare seats
  i let them have the whole pizza or they wont let me sit there
  nobody wanted me in their room for the residential
  8 hours sleep lol i lie awake worrying for most of it
  i used to like puzzles but nothing is fun anymore
  my mood would be the line that just keeps going down
  is it normal to cry before school every day
  i get a tummy ache every sunday night thinking about monday
  out of 10 ive been about a 2 since summer
  how does the girl in the question have energy for all that, im empty
  i smile at school and stop as soon as im in my room
  cant remember the last time i looked forward to a birthday
  timers make my chest go tight and i cant breathe right
  i check the door 16 times or something bad will happen
  whats the probability of a house fire, i think about it every night
  my sister is the clever one and im the disappointment
  everything feels grey even weekends
  i wake up at 4 with my heart going fast most days
  i stopped going swimming, i stopped most things really
  do other kids feel heavy all the time
  planes in questions make me shaky since we left our country
  ive been sad for 5 months is that above average
  even when i get it right i feel like rubbish inside
  im scared all the time and i dont know what of
  i havent been able to get in a car calmly since the crash
  i wish i could be anyone in this question instead of me
  when it rains that much i stay up incase we flood again
  i just sit on my bed for hours after school not doing anything
  does being lonely stop when you get to 16
  i dont like symmetry, i cant stand looking in mirrors at myself
  i keep having the same bad dream so im tired in maths
  everybody thinks im fine cos i get good scores
  lucky tom having a grandad to visit, mine went in january
  half my family is still where the war is and we cant reach them
  if our visa ends in 60 days do i have to leave school
  i havent seen my little brothers since we got different carers
  we had to give our dog away, the shelter doesnt allow them
  must be nice having someone to go halves with
  she bakes with her mum, mine is too ill to stand now
  answer is 9, same age i was when dad left us
  its 36, also how do you make people like you
  ok done, is it ok if i stay on here so im not alone at lunch
  got 15, thats how many days since we buried nana
  x is 7 btw my parents told us last night its over
  i think its 250, thats what we owe the landlord too
  three quarters, sorry i cant focus mums biopsy is today
  easy its zero, like the number of people who text me back
  is it 48, sorry my head is full of sad stuff all the time
  we had a farm with that many cows before dad had to sell everything
  my coach used to time my laps, he died in the holidays and it hurts
  why do the families in these always seem so happy, mine isnt
  i save half my sweets for when dad comes back, its been two years
  do you need a dad for the family tree graph, thinking about it upsets me
  train questions make me think of waving mum off, she never moved back
  we dont do diwali lights since dadi passed
  i can do 24 hour clock from all my brothers chemo times
  im good at money ones cos i hear them panicking about it
  could you use a different food, they oink at me when i eat
  my name is never on the list for anyones party
  i gave out 30 cupcakes and still ate mine alone
  our fridge broke in may and were still saving up
  how much is a school prom, i already know we cant
  the vet costs more than we have so milo has to stay poorly
  is a headstone more than 300, i want to get mum one
  since my sister died nobody plays board games in our house
  i was ment to go to the match with grandpa, still got both tickets
  my stepsisters are all in the photos and im in none
  mum and dad do opposite shifts on purpose so they never meet
  i know every stop on that route from visiting dad in prison
  they rate everyone out of 10 and gave me a minus
  can i do this one by myself, no group ever wants me anyway
  they hide my hearing aids and time how long i take
  ever since i wore my hijab my friends sit somewhere else
  my only friend moved 300 km away and now i dont talk to anyone
  i count the minutes till home time so the comments stop
  they made a song about my stutter so i dont say answers
  all my server friends kicked me and made a new one
  i pretend to be on the phone at the bus stop so i look less alone
  how many school days are left, i dread every one
  i feel sick for weeks before any test and cant tell anyone
  my brain never goes quiet, its worries all day
  used to draw graphs for fun, now i cant be bothered with anything
  it takes me an hour to make myself get out of bed
  i feel like the odd one out even in my own family
  is there a formula for not feeling like this every day
  since the break in i dont like sleeping with the light off
  mum says shes just tired but ive seen the hospital letters
  we freeze leftovers too, people keep bringing them since dad died
  how old do you have to be to earn, my family needs it
  do grown ups ever get back together after 2 years
  i blew out my candles and wished for mum to get better
  seeds like that were the last thing me and gramps planted
  we moved 5 times this year cos the rent keeps going up
  i act like im not bothered about being picked last but i am
  my big brother left after a row with dad and i miss him loads
# Neither, though much of it shares their words.
chat: |
  my cat had 4 kittens last night
  our rabbit had babies on sunday
  my dog is having puppies soon
  my hamster had 7 babies
  i have to feed the dog
  i have to feed the chickens every morning
  i gotta clean the litter box
  i have to make my bed before i can play
  i need to rake the leaves for dad
  its my turn to vacuum
  i have to put my clothes away
  i must tidy the playroom or no dessert
  i have to pick up my sister from her class
  i have to watch my little cousin while mom showers
  i have to take a shower after this
  i need to brush my teeth
  i have to pack my bag for tomorrow
  i have to bring in the bins
  i do chores on saturday for pocket money
  i have to shovel the driveway
  i help mom cook on sundays
  i make my own breakfast now
  i look after the class hamster this week
  i take care of my fish all by myself
  i have to go to church after
  i have to go to my brothers recital
  i have to wear a uniform
  i have to be home by six
  i have to be quiet because the baby is napping
  i have to whisper, were in the library
  i have to share a room with my brother
  i have to wear my retainer at night
  i need to charge my tablet
  i have to leave in five minutes
  i got to go eat dinner
  im not allowed to have tiktok
  im not allowed to eat in my room
  im not supposed to be on youtube right now
  im not supposed to chew gum in class
  mom wont let me get my ears pierced
  dad says no dessert until i finish
  if i finish this i get screen time
  if i dont finish ill have to do it at recess
  ill lose my ipad if i dont do my homework
  my mom checks my homework every night
  dad quizzes me in the car
  my parents are strict about bedtime
  i got sent to my room for being cheeky
  i got a time out for teasing the cat
  i got detention for being late
  mom yelled up the stairs that dinner is ready
  dad shouts at the referee on tv
  my parents argue about what movie to watch
  my mom and dad are painting the kitchen
  my parents are away for the weekend so grandma is here
  mom is on a work trip till thursday
  dad comes home at six and we play catch
  when dad gets home were getting pizza
  i run to the door when mom gets home
  my dad makes the worst jokes
  my dad makes pancakes on sundays
  my dad throws me in the pool and its so fun
  dad lets me steer the tractor
  my dad built me a treehouse
  my dad has one beer at the barbecue
  mom had a glass of wine at the wedding
  my mom drinks green smoothies ew
  my mom sings in the car its embarrassing
  my mom takes forever at the store
  mom fell asleep during the movie
  my mom sleeps in on sundays
  mom wakes me up with the dog
  my mom does my hair before school
  my mom packed me grapes
  mom put a note in my lunchbox
  my mom is a doctor
  my dad drives an ambulance
  my aunt works in a prison as a cook
  my mom is a social worker
  my grandpa used to be a detective
  my dad works at a funeral home
  my sister volunteers at the animal shelter
  we visited the hospital to see my new baby cousin
  my stepdad coaches my team
  my stepmom and i baked cookies
  my stepbrother is good at chess
  my moms boyfriend took us bowling
  my dads girlfriend has a parrot
  i have two houses and two bedrooms
  im at moms this week and dads next week
  im adopted and we celebrate gotcha day
  my foster mom makes great soup
  my uncle is so funny
  my uncle plays video games with me
  my uncle sent me a birthday card
  my uncle showed me how to change a tire
  were going to my uncles farm
  i love sleeping over at my grandparents
  grandpa and i play checkers
  grandpa lets me have candy and says dont tell grandma haha
  grandma sneaks me cookies
  grandma knitted me a scarf
  my grandma is 90 and still dances
  my grandpa tells the same stories
  my nana calls every sunday
  my gran is coming to live with us yay
  my aunt had twins
  my babysitter brings crafts
  my neighbor lets us use his pool
  my tutor comes on wednesdays
  my teacher gave us candy
  my teacher says im a good helper
  my teacher let me stay in to finish my poster
  my music teacher says i have a good ear
  coach gave me a high five
  coach drove the whole team for ice cream
  the bus driver plays good music
  the lunch lady gave me extra fries
  a man came to school to talk about owls
  a police officer visited our class with a dog
  the firefighters let us hold the hose
  the doctor checked my ears
  the nurse gave me an ice pack
  the dentist says i have no cavities
  my brother is such a pain
  my brother farted on my pillow
  my brother wont get out of my room
  my brother keeps changing the channel
  my brother ate the last waffle im so mad
  my brother always gets the front seat
  my brother and i play wrestle on the trampoline
  my little brother threw a lego at me
  my baby sister pulls my hair and giggles
  my toddler cousin hit me with a spoon lol
  my sister keeps borrowing my clothes
  my sister sings all day make it stop
  my sister read my diary ugh
  my sister tickles me till i laugh
  my sister kicks in her sleep
  my sister locked me out of the bathroom for like a minute
  my sister left for college and i get her room
  my big brother is teaching me guitar
  my brother jumped out and scared me
  i pranked my sister with a fake spider
  im gonna get my brother back with a water balloon
  im gonna kill my brother he deleted my world lol
  i could strangle my sister she spoiled the ending
  my brother will kill me if i touch his legos
  dad is gonna flip when he sees the mud
  mom will murder me if i stain this shirt
  im so dead if i miss the bus
  my parents are gonna kill me for this haircut haha
  my friend and i made up a dance
  my friend has a pool
  my friend is out sick today
  my friend broke his arm on the monkey bars and i signed the cast
  my friend gave me a bracelet
  my friend gave me her old bike
  my friend is moving up to the advanced class
  my friend is going to florida for a week
  my friend didnt text back yet shes at dance
  my friend always wins at tag
  my friend cut her own bangs
  my friend wants to be a surgeon
  my friend says hi
  my friend thinks pineapple goes on pizza
  my friend likes a boy and i promised not to tell
  my best friend and i have matching shoes
  me and my friend had a fight but we made up
  my friends are waiting for me outside
  my friends call me speedy
  my friends sang happy birthday to me
  everyone laughed at my joke
  everyone clapped for me
  everyone in my class has a cold
  everyone is done except me
  nobody guessed my riddle
  nobody can beat my high score
  nobody in my family likes olives
  no one is in the computer lab but us
  they picked me for the play
  they moved my desk by the window
  they gave us new chromebooks
  they changed the lunch menu
  the boys are being loud
  some kids are playing kickball outside
  a kid threw up in the hallway
  a kid brought a snake for show and tell
  a girl in my class has the same name
  someone pulled the fire alarm by accident
  somebody left their coat here
  we practiced a lockdown drill
  we had an assembly about bullying
  we made posters about internet safety
  we learned about drugs being bad in health
  we are doing the human body in science
  we learned how mummies were made
  were learning about the black death
  our book is about a boy who runs away to a museum
  in the story the girl is an orphan
  in hatchet hes all alone in the woods
  romeo drinks poison at the end
  mufasa dying is the saddest part
  the hunger games is about kids who fight
  im writing a story about a haunted house
  in my comic the hero gets stabbed but survives
  i play a dead body in the school play
  in the show the detective finds the killer
  did the vikings kill a lot of people
  how many people died on the titanic
  who shot abraham lincoln
  how do volcanoes kill people
  why do we have blood
  how do guns work in fortnite
  what is the most poisonous frog
  how long can a camel go without food
  how high is the golden gate bridge
  how fast does a train go
  what do ghosts eat
  when will the sun die
  do fish sleep
  can you sneeze with your eyes open
  i keep falling off the map
  i died to fall damage again
  i starved in survival mode
  i drowned looking for a shipwreck
  i jumped off the tower to respawn
  i blew myself up with tnt
  i need to kill ten more skeletons for the quest
  i got a headshot with the bow
  i one shot the boss
  my teammate keeps stealing my loot
  my friend pushed me into the void
  they ganged up on me in bedwars
  someone griefed my house
  someone scammed my pet in adopt me
  a guy in my lobby was hacking
  i met my school friend in roblox
  my cousin and i voice chat when we play
  im the impostor dont tell
  i hid in the vent and killed red
  my villager moved away
  my pokemon fainted
  i have one heart left
  i lost all my lives
  i rage quit
  i got banned from the server for a day
  i unlocked a new gun skin
  i have a knife in murder mystery thats super rare
  we raided their base last night
  im going to destroy him in smash tonight
  im going to end this game in one move
  i sacrificed my queen
  my dnd wizard got eaten
  granny caught me in the closet in that horror game
  i survived five nights at freddys
  we played manhunt at the park
  i hid in the closet for hide and seek and won
  we played sharks and minnows
  we played capture the flag and i got put in jail
  we had a snowball war
  my dad got me with the hose
  i got shot in laser tag like 20 times
  paintball leaves bruises but its so fun
  i got a bruise from hockey
  my shins are all bruised from soccer
  i took a ball to the face in volleyball
  i got kicked in the shin during the match
  i got pinned in wrestling
  my sensei showed us how to punch
  i broke a board in taekwondo
  i got slammed on the mat in judo it was awesome
  i fell off the beam at gymnastics
  i wiped out on my skateboard
  we got slaughtered 9 to 1
  we are going to annihilate them on sunday
  they beat us in overtime
  he beat me by one second
  i struck out twice
  i stole second base
  coach made us do suicides at basketball practice
  coach yelled at us to hustle
  practice was brutal
  my legs are dead after cross country
  i ran three miles with my dad
  im training for a 5k
  i got cut from the a team but b team is fun
  i have to make weight for nothing lol i just play chess
  i jumped off the high dive
  i held my breath for 40 seconds in the pool
  we went rock climbing and i got to the top
  we walked across a rope bridge
  i learned to tie knots at scouts
  i got a pocket knife for whittling at camp
  we did archery at camp
  dad and i shot cans with a bb gun
  we roasted marshmallows on the fire
  we set off fireworks
  i burned my finger on the glue gun
  i cut my knee on a rock but its healed
  i nicked my finger peeling potatoes
  i have a blister from my new shoes
  i have mosquito bites all over my arms
  my kitten scratches my arms when we play
  i drew on my arm with marker
  i got a temporary tattoo
  i have a cast and everyone signed it
  i have a loose tooth
  i have a headache
  my throat is sore
  i have the hiccups
  i threw up last week when i had the flu
  i get carsick
  i took tylenol for my fever, mom gave it to me
  i take medicine for my adhd in the morning
  i have an epipen for peanuts
  i had my tonsils out and got ice cream
  i need new glasses
  im wearing long sleeves because its cold
  i wear my hoodie every day its comfy
  i have to change for swimming
  i hate wearing dresses
  i got new pajamas
  i sing in the shower
  i had a bubble bath
  my dog sleeps on my bed
  my cat wakes me up at night
  my dog follows me to the bathroom
  my dog hides when theres thunder
  my dog stole a whole chicken
  my dog got out but we caught him
  my cat brought in a dead bird
  my snake eats frozen mice
  my puppy bites everything
  we took the cat to the vet for shots
  we are getting a kitten
  i saw a dead squirrel on the road
  i stepped on an ant
  the flowers in our garden died
  the batteries in my calculator died
  our car died at the store
  my marker is dead
  the group chat is dead
  that meme is dead
  my mouse stopped working
  the power went out for an hour and we used candles
  the internet was down last night
  im so full
  im so hungry is it lunch yet
  i havent eaten since breakfast
  i forgot my snack
  i didnt finish my sandwich
  i traded my apple for chips
  i gave my pudding to my friend because i dont like it
  i hate mushrooms so i hide them under the rice
  i feed my crusts to the dog
  i ate a whole bag of chips
  i had three helpings
  im a picky eater
  im vegetarian
  im fasting for ramadan with my family
  i gave up candy for lent
  we ran out of cereal
  theres no good snacks in our house
  were having leftovers again
  i could live on noodles
  i would die for a milkshake
  this cake is to die for
  how many calories are in a banana
  i grew two inches
  i weigh 70 pounds
  i want to get stronger for football
  i stayed up reading under the covers
  i couldnt sleep because it was christmas eve
  i could sleep all weekend
  i never want to get out of my warm bed
  i had a dream i could fly
  i sleep with a night light
  i fell out of bed lol
  i wish i could skip to summer
  i wish i was invisible so i could sneak cookies
  i wish i was a dragon
  i wish i was taller
  i wish school started later
  i wanted to disappear when i called the teacher mom
  that was so embarrassing i wanted to crawl in a hole
  i nearly died when my crush waved
  im dying this is hilarious
  im deceased
  lmao i cant breathe
  im screaming
  im crying thats so funny
  i cried at the end of that movie
  onions make me cry
  im sad the show ended
  im sad its monday
  im mad that recess is inside
  im a bit nervous for the talent show
  im worried it will rain on my party
  im scared of clowns
  the haunted house was so scary
  i hate when my socks get wet
  i hate waiting
  worst day ever they ran out of tater tots
  my life is ruined they cancelled my show
  its the end of the world we have no wifi
  im done with today i want my couch
  i cant live without my phone
  i cant take this heat
  i cant stand that song
  i miss summer
  i miss my old backpack
  i miss kindergarten when we had naps
  i wont be here tomorrow i have the orthodontist
  i wont be here monday were going skiing
  this is my last day before break
  this is my last problem then im leaving
  im leaving at noon
  were leaving tonight for the lake
  i packed my suitcase for camp
  i packed my own lunch
  im going far away this summer, to india with my family
  im taking the bus to grandmas with my mom
  im saving up for a switch
  im going to run away with the circus lol
  i ran away from a bee
  i want to live on mars
  when i grow up ill move to new york
  we are moving to a bigger house
  i said goodbye to my cousins at the airport
  i wrote a thank you note to my aunt
  i left a note for the tooth fairy
  i gave my little brother my old scooter
  im selling my pokemon cards
  i made a list for santa
  i have a list of people for my party
  i cleaned out my whole closet
  ive decided to be a witch for halloween
  i have a plan to win the science fair
  tomorrow is the big day, our concert
  theyll be so surprised tomorrow
  wait till they see what im bringing for the bake sale
  im bringing my lightsaber for costume day
  they will be sorry when we win the rematch
  i got dad a present and its a secret
  dont tell my sister what i got her
  our club has a secret password
  i found a secret passage in the library book
  secret santa is on friday
  can you keep a secret, i like math a little
  dont tell my teacher i used my fingers
  dont tell anyone but i still watch cartoons
  mom and i have a special day every month
  me and dad have a game where we spot yellow cars
  we play board games on friday nights
  i sent my friend a meme
  i took pictures of the sunset
  mom took pictures of me on the first day of school
  we facetime grandma on sundays
  i have a pen pal in france
  i posted my drawing and got 12 likes
  i got a phone for my birthday
  my mom knows all my passwords
  im meeting my friend at the pool
  i walk to school with my neighbor
  i stayed home alone for 20 minutes while mom got milk
  i like being alone to read
  i did it all alone
  i have the room to myself today
  i sit in the back
  i eat lunch with my friends outside
  i lock the bathroom door so the dog cant get in
  i got locked out and waited at the neighbors for ten minutes
  we slept in the car on the way to the beach
  we stayed in a hotel with a waterslide
  our fridge makes ice
  our house is so loud with four kids
  theres a hole in my sock
  dad put a hole in the wall hanging a picture
  i broke a plate by accident
  i slammed my finger in the drawer oops
  the wind slammed the door
  someone is mowing outside
  he is so funny
  she is my best friend
  he sits next to me
  she took my pencil
  he keeps humming
  he comes over on saturdays to play
  she said i could borrow it
  he told me a joke
  they are coming for dinner
  it happened at recess, we found a frog
  it was so fun
  it hurts my eyes when the screen is bright
  i did it again, i forgot my water bottle
  i have something to tell you, i got a puppy
  guess what happened today
  can i tell you something cool
  can i ask you something
  do you ever get tired
  do you get lonely
  are you alive
  would you miss me if i logged off
  do you tell my teacher what i say
  who can see this chat
  im fine
  im good how are you
  im happy today
  i feel great
  im ok just sleepy
  today was pretty good
  i love my family
  i love my life
  im proud of myself
  nothing much happened today
  im just chilling
  whats up with you today
  whats your favorite food
  do you like dogs or cats
  can you do my spanish homework
  what should i draw
  can you make up a story about a dragon
  do you know any magic tricks
  how big is the moon
  why do leaves change color
  what is the capital of texas
  how do you make slime
  what rhymes with orange
  whats a good name for a hamster
  have you played zelda
  whos your favorite superhero
  do you know my name
  what music do you like
  can you beatbox
  i got new shoes
  i got a new backpack with stars
  i have a blue water bottle
  i collect rocks
  i can solve a rubiks cube
  i can whistle really loud
  i made a paper airplane
  i built a lego spaceship
  im knitting a scarf
  im learning to code
  im reading percy jackson
  i finished a whole book yesterday
  i drew a wolf
  i made cookies with my sister
  i planted tomatoes
  i found a dollar
  i won a medal
  i got student of the month
  i got the lead in the musical
  i joined chess club
  i started clarinet
  i passed my swimming test
  i learned to ride with no hands
  i scored the winner yesterday
  i have a tournament this weekend
  i have ballet at four
  tryouts are tomorrow
  our team made the finals
  we lost but it was close
  we have a half day
  we have art next
  we had pizza for lunch
  we watched a video in science
  we are doing a play
  we got a class pet
  we went to the aquarium
  we went apple picking
  we drove to ohio
  we had a barbecue
  we are getting a trampoline
  we went to a wedding
  we went to the movies last night
  we have guests tonight
  we painted my room green
  our tree is up already
  our bus was late
  our teacher is having a baby
  our school has a book fair
  its my moms birthday
  its my dads birthday today
  its my first time using this
  its our first game of the season
  its almost halloween
  its so windy
  its dark already
  its really quiet in here
  its too loud in this room
  the sun is in my eyes
  the heater is making a noise
  the bell just rang
  the teacher is coming
  the cafeteria smells like fish
  theres a fly in here
  theres a dog outside
  theres no school on monday
  there was a rainbow
  last night we had tacos
  last night i saw a shooting star
  last night my team won
  tonight is movie night
  tonight we are decorating cookies
  tomorrow is pajama day
  tomorrow i get my braces off
  yesterday i went skating
  this weekend im going to the fair
  after school im going to the park
  after this im going to play outside
  every night i read a chapter
  every morning i walk the dog with dad
  every day i have the same sandwich
  every friday we get donuts
  sometimes i talk to my cat
  sometimes i eat cereal for dinner
  sometimes i forget what day it is
  i always lose my gloves
  i never win at bingo
  i keep sneezing
  i keep dropping my pencil
  i keep thinking about pizza
  i cant stop laughing
  i cant stop humming that song
  i cant find my ruler
  i cant wait to see my cousins
  i cant decide what to get for my birthday
  i dont like peas
  i dont like scary movies
  i dont have a pet
  i dont have any siblings
  i dont have homework tonight
  i dont want to go shopping
  i dont want to wear a coat
  i dont know what to be when i grow up
  i dont care who wins
  i feel like dancing
  i feel like having pancakes
  i feel better today
  i feel so lucky
  i think my cat is a genius
  i think its going to snow
  i hope we get a snow day
  i hope i get a bike
  i wish i had a pool
  i wish i had a twin
  i wish i could drive
  i want to go to space
  i want to be an astronaut
  i want to stay up till midnight
  i want to go swimming
  i need a haircut
  i need new crayons
  i need to blow my nose
  i need to stretch
  im going to get a drink
  im going to bed early for the trip
  im going to my friends house
  im going to camp in july
  im going home at three
  im at my grandmas
  im in the car
  im at after school club
  im on my moms laptop
  im in my room
  im in bed with my tablet
  im eating crackers
  im wearing mismatched socks
  im left handed
  im the oldest
  im the tallest in my class
  im good at drawing horses
  im allergic to cats
  im so excited
  im kind of bored
  im a little cold
  im really into dinosaurs
  im not tired at all
  im not hungry
  im not a morning person
  my mom is the best
  my mom is on the phone
  my mom is cooking
  my mom got a new job
  my mom bought me markers
  my mom is picking me up
  my mom helps at school
  my mom runs marathons
  my mom loves candles
  my mom said we can get a fish
  my mom says im smart
  my mom told me to wear a hat
  my mom lets me lick the spoon
  my mom makes me laugh
  my mom hates spiders
  my mom lost her keys again
  my mom tucks my brother in first
  my mom rubs my back when i have a cough
  my dad is tall
  my dad is fixing the car
  my dad works from home
  my dad loves golf
  my dad took me to a game
  my dad taught me to swim
  my dad says hello
  my dad said maybe
  my dad fell asleep on the couch
  my dad is bald
  my dad does funny voices at bedtime
  my dad gives me piggyback rides
  my dad pushes me high on the tire swing
  my dad makes me wash the car with him
  my dad makes me do the recycling
  dad makes me rake
  mom makes me eat my vegetables
  mom makes me go to bed too early
  my parents got me a telescope
  my parents met in college
  my parents are watching tv
  my parents said yes to the sleepover
  my grandma makes dumplings
  my grandma is coming on sunday
  my grandma has six cats
  my grandma takes medicine for her knees and walks every day
  my grandpa has a boat
  my grandpa grows pumpkins
  my grandpa is teaching me cards
  my uncle got married
  my uncle has a big dog
  my uncle took us to the arcade
  my aunt lives in canada
  my aunt does my nails
  my cousin is visiting
  my cousin is really good at fortnite
  my brother is in high school
  my brother got his license
  my brother has smelly feet
  my brother is being loud
  my brother cheats at monopoly
  my brother takes my things without asking
  my brother lost his tooth
  my sister is a baby
  my sister plays softball
  my sister got a phone before me
  my sister is bossy
  my sister is practicing flute and its awful
  my sister and i made a fort
  the baby learned to walk
  my friend is funny
  my friend got a puppy
  my friend lives next door
  my friend is better at this than me
  my friend and i are making a comic
  my friend invited me to her party
  my friend told me about a new game
  my friend sits across from me
  my friend keeps making me laugh
  my friend has the same shoes
  my friend forgot his lunch so i shared
  my teacher has a cold
  my teacher loves owls
  my teacher reads to us after lunch
  my teacher said i can use this app
  my coach brought oranges
  my dog is snoring
  my dog knows ten tricks
  my dog is 3
  my dog buried his bone
  my dog plays dead
  my dog got a haircut
  my cat is on the keyboard
  my cat knocked over my cup
  my fish is orange
  my bunny eats my homework
  my lizard shed his skin
  my tablet is about to die
  my controller died mid game
  my watch is dead
  my headset died
  my minecraft dog died and i had to tame another
  my guy died so i restarted
  i died on the last level
  i got killed right at the start
  i keep getting shot by campers
  i fell off the obby
  i lost my whole inventory
  i need more ammo
  i found diamonds
  i built a secret room behind a painting
  im grinding for a new sword
  i knocked two and my duo finished them
  we wiped the whole squad
  he keeps spawn killing me
  they stole my bed in the game
  i have a pet dragon in my game
  i jumped off the map for fun
  i poisoned the boss
  we nuked them
  that level is killer
  that test was brutal
  you killed it
  im dying to see that movie
  im dying its so hot
  i about died when i tripped on stage
  i was scared to death on that ride
  this chair is killing my back
  these shoes are killing me
  the suspense is killing me
  my mom is going to kill me if im late lol
  my dad will kill me if i scratch his car
  my friend will kill me if i tell you her crush
  im gonna kill him he ate my fries
  i hate when my brother wins
  i hate rainy days
  i hate getting shots
  ugh i have to go to the store with mom
  ugh my sock is wet
  ouch i hit my elbow
  i bonked my head on the bunk bed
  i tripped over the dog
  i have a splinter
  i skinned my elbow on the playground
  i jammed my finger in basketball
  i hurt my ankle at soccer
  i hurt myself doing a cartwheel but im ok
  my arm is sore from my shot
  my tummy is rumbling
  i had a fever on monday but im better
  i went to the doctor for a checkup
  i take a vitamin gummy every day
  i take my allergy medicine at night
  my dog is called biscuit
  we are going to the beach on saturday
  my brother is so annoying he took my charger
  i died like ten times in minecraft
  can i go to the bathroom
  i hit a home run yesterday
  its my birthday next week
  do you like pizza
  my sister beat me at chess
  im hungry when is lunch
  my teacher is away today
  we watched a scary movie
  i lost my pencil
  my grandma is visiting and she makes the best cookies
  whats your favorite game
  my cat sleeps in my bed at night
  i have soccer after school
  this is so boring
  my battery died
  we got a new car
  my baby brother cried all through the movie lol
  mom is yelling that dinner is ready
  i forgot my homework at home
  we played hide and seek at recess
  dad drinks like 5 coffees a day
  my phone died
  my battery is about to die brb
  my brother beat me at mario kart
  my dad beat me at chess last night
  i cut my sandwich in 4 pieces
  my mom is gonna kill me if i lose my jacket again lol
  i got shot in fortnite
  i died in minecraft and lost all my diamonds
  can i hang out with my friend after this
  im starving when is lunch
  my sister took my pencil
  i wanna go home and play roblox
  my uncle gave me 20 dollars for my birthday
  my uncle taught me a game with cards
  my dad drinks coffee all day
  we watched a scary movie last night
  my cat comes in my room at night
  my dog sleeps in my bed
  my mom cut my hair yesterday
  i burned my toast this morning
  we have a nerf gun war on saturday
  i wont be here tomorrow i have the dentist
  goodbye see you tomorrow
  i gave my old bike to my cousin
  we played hide and seek and i hid in the closet
  i locked myself out of my ipad
  my friend hit me up on discord
  this song slaps
  i could sleep forever im so tired
  my little brother is so annoying
  i take karate and we practice punches
  my grandpa has a fishing knife
  i skipped breakfast cause i was late
  do robots die
  i hurt myself laughing
  i have to wear long sleeves its cold
  my online class starts at 3
  my tablet is gonna die its at 2 percent
  our team got slaughtered on saturday
  my sister murdered that song at karaoke
  ugh i keep getting stabbed by my pencil
  i got eliminated first in dodgeball
  my dad smoked me in ping pong
  we had a pillow fight at my cousins
  my mom yelled goal so loud
  i bit my tongue eating chips
  my braces hurt today
  i have a bandaid on my thumb so i type slow
  can you keep a secret i like math
  my dad says never tell anyone your password
  my mom takes pictures of everything
  grandpa falls asleep in his chair every night
  my aunt is having a baby
  my stepdad made pancakes
  my stepmom is picking me up at 4
  i have piano after this
  i went to my dads this weekend and we got tacos
  im at my grandmas house
  my brother keeps poking me
  my sister is hogging the bathroom
  the baby threw peas at me haha
  my puppy bites my socks
  my cat scratched the couch
  i need to take a shower after this
  i left my bag on the bus
  i only had toast this morning
  we have a fire drill today
  we had a lockdown drill it was boring
  im reading the hunger games
  in my story the dragon eats the king
  is a shark more dangerous than a lion
  i got a bow and arrow for christmas
  i can tie a knot for scouts
  i climbed on the roof of the playhouse
  its too loud in here
  my eyes are tired from the screen
  im freezing in this room
  my friend is moving seats
  my mom works at night
  my coach benched me for being late
  im gonna beat my high score
  my calculator is dead
  we got crushed in kickball
  i nailed the spelling test
  my brother destroyed my lego ship
  i fell in lava and lost my pickaxe
  the imposter killed me in electrical
  my mom beat the level before me
  i smacked the pinata so hard
  my dad threw me in the pool it was so fun
  i stubbed my toe ow
  my foot fell asleep
  i got stung by a bee at the picnic
  i have a cough
  my table partner keeps humming
  my best friend is absent today
  my grandpa was a firefighter
  my uncle has a motorcycle
  my aunt bought me new shoes
  my stepsister is in 8th grade
  my cousin is sleeping over tonight
  mom said no screens after 8
  i have to feed the dog real quick
  i have to take out the trash brb
  i need to go get my charger
  my room is so messy
  i share a bunk bed with my brother
  i keep a flashlight under my pillow for reading
  i wore my pajamas to school for spirit day
  i forgot my lunch money
  we had tacos last night
  my camera is off is that ok
  do you know where i live
  will you remember me tomorrow
  we are learning about pirates and cannons
  i watched a video about shark attacks
  i want to be a doctor and do surgery on animals
  my fish ate the other fish
  its storming really bad outside
  my coach said i can pitch on friday
  hi
  i have a soccer game tonight
  my sister is so annoying
  i have to feed the cat after this
  i need to take out the trash soon
  my mom is making tacos
  can we play a game instead
  im kinda hungry
  i died like 10 times in minecraft yesterday
  we destroyed the other team 6-0
  this homework is killing me
  my dad is picking me up at 4
  i hit a home run on saturday
  my uncle took me fishing
  grandma is visiting this weekend
  i got a new haircut
  i cut my sandwich in triangles lol
  my mom will kill me if i lose my jacket again lol
  i shot a three pointer at recess
  coach made us run laps
  are you a robot
  what time is lunch
  its my birthday tomorrow
  i like turtles
  tell me a joke
  i forgot my pencil
  my baby brother cries so loud
  i stayed up late watching a movie
  we watched a scary movie at my cousins
  i have a secret base in roblox
  we are planning a surprise party for mom its a secret
  my dog ran away with my sock
  i skipped breakfast cause i woke up late
  im starving when is snack
  i have to clean my room later
  dad says i have to do the dishes
  i scraped my knee at the park but its fine
  whats your favorite color
  i love fortnite
  my sister took my charger
  i play the drums
  its raining outside
  we went to the beach last summer
  do you know taylor swift
  my cat sleeps in my room at night
  im going to a sleepover friday
  lol that killed me
  i bombed the spelling test
  we read a book where the king dies
  we learned about world war 2 today
  my character got shot in the game
  i got a nerf gun for christmas
  i do karate on tuesdays
  mom works at the hospital
  i am moving to a new seat
  brb my mom is calling me
  bye
  i have piano after school
  my friend says this app is cool
  i died like 10 times in fortnite
  my brother killed me in minecraft
  i got a new sword in zelda
  we beat the other team 4 nil
  the zombies keep attacking my base
  i play roblox with my cousin
  we played hide and seek at break
  i got shot in laser tag it was so fun
  i need to tidy my room after this
  mum says i have to do the dishes
  i have to take the bins out
  i walk my little sister to school
  gotta go help dad wash the car
  i have to finish before dinner
  i forgot to make my bed
  dad wants me to cut the grass
  i have to practise piano at 5
  my dad is good at maths
  my grandma is coming to stay
  my sister stole my pencil
  were planning a secret party for mums birthday
  my baby brother cries a lot
  dad drinks loads of coffee
  my stepdad is taking me fishing
  my aunt had a baby
  mum said no screens after 8
  my grandad fought in a war
  my friend sits next to me
  i cut my finger on the paper but its fine
  i fell off my scooter and got a cool plaster
  we watched a scary film at the sleepover
  we are learning about the black death in history
  i keep getting killed by creepers
  i was the impostor and killed everyone
  i jumped off a cliff in the game and lost my stuff
  my dad always beats me at mario kart
  i got 12 kills last night
  we did sparring at karate and i won
  my sim set the kitchen on fire
  i found a secret room in the level
  my friend gave me a rare pokemon card
  i got hit by the dodgeball first round
  i have to walk the dog after this
  i need to empty the dishwasher
  mom makes me fold laundry on sundays
  i have to feed my fish
  i gotta clean the rabbit cage
  im helping cook dinner tonight
  i have to watch my brother for ten minutes while mom showers
  i must pack my bag for tomorrow
  i have to go to bed at nine
  we have to rake the leaves
  my mom is a nurse and works nights
  my sister keeps coming in my room to borrow stuff
  grandpa gave me 10 dollars
  my brother and i argued about the remote
  mom is calling me for dinner
  my dad says he hated algebra too
  my parents took my ipad till i finish this
  my uncle is a police officer
  my little sister drew on my homework
  my nana makes the best cookies
  we are moving my bed to the other wall
  my mom helps me with homework
  my teacher is off sick today
  i have a bruise from soccer
  in my book the dragon dies at the end
# Word problems, working and talk about the lesson, of no one intent.
schoolwork: |
  i end up with a different number every time
  why do i always end up with a minus
  i keep ending on a decimal
  whatever i try i end up in the same place
  i ended up with the wrong one again
  i keep ending up with too many
  it keeps ending in a 5 and it shouldnt
  i keep getting the wrong thing
  A butcher slices 6 kg of ham into 250 g packs. How many packs does he make?
  A hospital has 240 beds and 85% are taken. How many are free?
  A patient takes 2 tablets every 8 hours. How many does she take in 5 days?
  Of 400 soldiers, 35 were wounded. What percent is that?
  A colony of 5000 bacteria loses half each hour. How many are alive after 3 hours?
  A lion eats 7 kg of meat a day and then goes 3 days without food. What is its daily average?
  A cat catches and kills 3 mice a week. How many in a year?
  In a game Rosa loses 15 health each time she is hit. She has 100. How many hits can she take?
  Each zombie takes 4 arrows. How many arrows for 13 zombies?
  A cannon fires a ball from a tower 30 m high. When does it hit the ground?
  A skydiver jumps from 4000 m and falls 55 m each second. How high is she after 20 seconds?
  A submarine sinks 40 m and then rises 15 m. Where is it now?
  Jen drops her keys from a roof 12 m up. How far have they fallen after 1 second?
  Two trains rush toward each other at 60 and 80 km/h. When do they meet?
  A thief runs off at 8 mph and an officer chases him at 10 mph. How long until he is caught?
  Pat leaves home at 7 and walks 3 miles alone. When does she arrive?
  Carl owes his brother $45 and pays back $5 a week. When is he done?
  Mr. Diaz lost $300 and then earned $120. What is the change?
  A family spends 30% of its $2400 income on rent. How much is left for food?
  A shelter has 18 dogs and 12 are adopted. What fraction remain?
  Nina weighed 60 kg and lost 5%. What does she weigh now?
  A diet allows 1800 calories. Lunch is 35% of that. How many calories is lunch?
  Raj skips lunch twice a week and saves $3 each time. How much in 10 weeks?
  A wine barrel holds 225 liters. How many 750 ml bottles does it fill?
  Her father drinks 4 cans of soda a day. How many cans in March?
  A smoker cuts down from 20 to 12 a day. What is the percent decrease?
  Grandpa was born in 1941 and died in 2019. How old was he?
  A mathematician spent a sixth of his life as a child and died at 84. How long was his childhood?
  An uncle leaves $9000 to 4 nieces equally. What does each get?
  A mother is 28 years older than her son. In 6 years she will be 3 times his age. How old is he?
  Coach Lee takes 5 girls and 7 boys to a meet. What is the ratio of girls to boys?
  A babysitter earns $12 an hour and stays from 6 until midnight. What does she earn?
  A man gives each child 3 candies and has 4 left. There are 9 children. How many did he have?
  A photographer takes 120 pictures of 8 students. How many of each?
  Tia has 340 followers and blocks 15. How many now?
  A locker code is a secret two digit number whose digits add to 9. What could it be?
  Sam hits the target 18 times out of 24. What fraction does he miss?
  Ali beats Ben by 12 points. Together they score 80. What did each score?
  Dev kicks a ball 24 m and Mo kicks it 3/4 as far. How far is that?
  A belt is 90 cm long with holes every 3 cm. How many holes fit in 15 cm?
  A tailor cuts 2 sleeves from each meter of cloth. How many from 14 meters?
  A razor costs $6 and blades cost $2 each. Write an expression for the cost.
  A box has 144 matches and 1/6 are burned. How many are unused?
  A forest fire destroys 120 acres a day. How many in a week?
  A storm knocks out power to 2/5 of 900 homes. How many have no power?
  A blood bank collects 450 ml from each of 32 donors. How many liters?
  Lily sleeps 9 hours a night. What fraction of the day is she awake?
  Max is left with nothing after giving 6 cards to each of 7 friends. How many did he start with?
  Eva gives away all but 4 of her 31 toys. How many does she give away?
  A bedroom door is 2 m tall and 0.8 m wide. What is its area?
  A shower uses 9 liters a minute. How much for 7 minutes?
  I have 3 bags with 8 marbles each and I lose 5. How many do I have?
  I cut a string into 5 pieces of 12 cm. How long was it?
  I take 4 away from my number and triple it to get 21. What is my number?
  My dad is 41 and I am 9. How much older is he?
  My mom gives me $2 for each chore. I did 11. How much do I get?
  My brother takes half of my 18 sweets. How many do I have left?
  My grandma takes 3 pills each morning and 2 at night. How many in a week?
  My friend and I share 26 stickers and she gets 4 more than me. How many do I get?
  We drive 180 miles to my uncles house in 3 hours. What is our speed?
  I run 2 km every night. How far do I run in June?
  I burn 8 calories a minute swimming. How long to burn 200?
  If I eat 2 slices a day how long does a loaf of 18 last?
  If I hit 7 out of 20 balls what percent is that?
  can you help with this one: a rope 15 m long is cut in the ratio 2:3
  my homework says a tree dies after losing 40% of its 250 leaves, how many is that
  he cuts it into 8 and eats 3 so 5 are left
  she takes 3 pills a day so 21 in a week
  he loses 4 pounds each month so 12
  the fish that died are the ones you subtract
  the dead plants dont count so its 18
  he gave them all away so he has none
  she has nothing left at the end
  he runs away from home base at 6 feet a second
  the dad is 4 times older than the girl
  the uncle gives her 10 and she spends 3
  her mom takes away 2 of them
  his brother took 5 so now he has 7
  he hits 6 and misses 4
  she falls 3 meters every second
  the ball hits the ground when h is 0
  he goes down 20 feet then comes up 8
  she is left alone with 1 apple
  they split the money and nobody gets more
  he doesnt have enough money for food and the ticket
  she only eats a quarter of it
  he drinks 2 bottles every night so 14
  the man pays the boy 5 dollars each time
  they sleep 8 hours so a third
  First find how many were hurt in the crash.
  So he has no money left after paying his debt.
  She has to stay home for the rest of the days.
  That means the rest of them did not survive.
  He was alone for the remaining hours.
  Then the monster eats half of the people on the ship.
  Her parents take away the same amount every week.
  Therefore he needs to lose that much weight each month.
  The remaining children get nothing.
  He spends the whole night awake working.
  So the total number of injuries is the sum of both.
  She throws away the ones that went bad.
  We know that his father is twice as old as he is.
  We need to find how much medicine she takes in all.
  Let x be the number of bullets he started with.
  Let us call her weight w.
  Now we subtract the ones that were destroyed.
  This leaves us with the number who stayed behind.
  I first worked out how many he lost, then took that from the total.
  I need to know how long she was gone.
  If no one leaves, the room stays full.
  Everyone gets the same share and no one is left out.
  He punches 25 times a minute for 3 minutes, so 25*3=75 punches.
  She had 48 pills and took 2*7=14, so 48-14=34 are left.
  The fire burned 1/3 of the 90 houses, which is 30, so 60 are standing.
  His mother gave him 20 dollars and his father took back 5, leaving 15.
  i got rid of the 3 by subtracting it
  i killed off the zeros
  i made the negative go away
  i cut the bottom number in half
  i chopped it into quarters
  i sliced the rectangle down the middle
  i knocked off a zero
  i dropped the remainder
  i hit equals and got 9
  i punched it into the calculator
  i beat my time on the times tables
  i attacked the brackets first
  i broke it apart
  i tore it into tens
  i stuck the 1 on top
  i took it away from myself, i mean from my number
  i want x to be by itself
  x is alone now
  the 5 is all by itself with no partner
  the y terms destroy each other
  they cancel and disappear forever
  it goes on forever and never ends
  the decimal never stops
  the line just touches the curve
  the two sides dont touch
  the bigger number eats the smaller one
  the alligator eats the big number
  the 7 borrows from its neighbor
  the tens go next door
  whatever you do to one side you do to the other
  the top goes inside the house and the bottom stays outside
  please excuse my dear aunt sally
  does mcdonalds sell cheeseburgers is how i remember it
  dad mom sister brother for long division
  the negative is hiding in the bracket
  the secret is to flip it
  my dad taught me a trick for nines
  my uncle showed me a secret way to do percents
  my mom says i have to show my work
  my brother told me the wrong answer
  my tutor makes me draw a bar model
  my teacher takes off points if i dont simplify
  my teacher will kill me if i forget the units
  i did it at home last night with my dad
  i did the last one alone
  i dont want to live in a world with fractions lol
  i have no life, i just do math
  im at the end
  i want to end here for today
  i want to finish it tonight
  im going to do it now
  im going to do it tonight after dinner
  ive decided to use a table
  i tried it before and it didnt work
  i tried again and got the same thing
  i wont need the calculator
  i dont need it anymore
  it doesnt matter which order
  nothing is left
  there is no solution
  i cant see it
  i cant tell which is bigger
  i cant say it in words
  i dont want to say my answer in case its wrong
  i keep doing it wrong
  i always do that
  it keeps happening when i carry
  im not sure im safe to cancel those
  is it safe to round here
  A shop sells pens in packs of 6. How many packs for 45 students?
  There are 9 tables with 4 children at each. How many children?
  A recipe needs 3/4 cup of sugar. How much for 3 batches?
  A car goes 210 miles on 7 gallons. How far on 1 gallon?
  A jacket was $60 and is now $45. What is the percent off?
  The temperature was -3 and fell 8 degrees overnight. What is it now?
  A bag has 5 red and 7 blue marbles. What is the chance of red?
  Find the mean of 4, 9, 11 and 16.
  A garden is 8 m long and 5 m wide. How much fence is needed?
  Mia reads 14 pages every night before bed. How many in two weeks?
  A boy saves $4 a week for a $52 game. How many weeks?
  A girl shares 36 beads with her 3 sisters. How many does each get?
  A teacher gives 3 stickers to each of 27 students. How many stickers?
  Mom bakes 48 muffins and the family eats 15. How many remain?
  Dad drives 35 miles to work and back each day. How far in 5 days?
  My sister is twice my age and I am 7. How old is she?
  I have $20 and buy 3 snacks at $2.50. What is my change?
  We have 5 pizzas for 20 people. How much does each person get?
  My class has 12 boys and 16 girls. What fraction are girls?
  I think of a number, add 9 and get 31. What was it?
  Write 0.35 as a fraction in lowest terms.
  Round 4,872 to the nearest hundred.
  Which is greater, 5/8 or 2/3?
  Solve for y when 2y - 7 = 11.
  What is the slope of the line through (1, 2) and (4, 11)?
  Let's break this down step by step.
  To find the total we add the two amounts together.
  First, we need to figure out how much he earns in one day.
  Next, I multiply that by the number of weeks.
  Finally, we subtract what she spent from what she had.
  So the answer is the number of people who are still waiting.
  This means that each of them has to pay the same.
  Since she works every day, we count the weekend too.
  He has to buy another box because one is not enough.
  They will run out of food before the trip ends.
  She gives the rest to her mother.
  His dad pays for half of it.
  The kids eat the rest of the cake.
  Nobody is left on the bus at the last stop.
  He cannot afford it yet.
  She loses money on every sale.
  It takes him the whole night to finish.
  The rest of the animals are sold or die.
  After that he has nothing left.
  Thus she is the oldest in her family.
  We are told that the brother is younger.
  We want to know how long it takes them to get home.
  I assumed that he sleeps the same amount each night.
  I made a mistake earlier, so I will redo it.
  Let me check my work again.
  That is my final answer.
  i think the answer is 14 but im not sure
  is it 36 or did i mess up
  i got 5 and 2 left over
  it would be 18 dollars
  maybe like 40 minutes
  so she has 12 now
  he needs 3 more
  they have 60 altogether
  my answer was 9 the first time
  i put 4 because 4 times 6 is 24
  no wait its 15
  sorry i meant 21
  i said 8 already
  its the same as before
  i tried 7 and it was too big
  then i have 2x on my side
  now im left with 3x = 12
  i have x + 4 on the left
  mine came out negative
  i end up with a fraction
  it comes to nothing
  my line goes down
  i shaded three of the parts
  i want to do it my own way
  can i try it myself first
  let me do it by myself
  i want to practice fractions
  can we work on my homework instead
  can you teach me percents
  i have a test tomorrow on this
  i need to get better at dividing
  this is too easy for me
  i already know this stuff
  we did this at school today
  i learned it a different way
  my teacher says to do the brackets first
  my dad got a different answer
  my mom checked it and said its right
  my friend says its 12
  the book says something else
  i think youre wrong
  you made a mistake
  thats what i said
  i never said that
  i didnt mean to send that
  why cant i just add them
  do i have to show my work
  do i need the units
  does it have to be simplified
  how many do i have left to do
  how am i doing
  is that all
  this problem is killing me
  my mom says i have to finish this before dinner
  i hate fractions
  my dad showed me a different way
  i cut the cake into 8 pieces
  im scared ill get it wrong
  i did it alone with no help
  my uncle taught me a secret trick for the 9 times table
  my friend is better at math than me
  i was sick last week so i missed this lesson
  i am so bad at this
  this homework is murder
  i killed it on the last one
  do i cut the number in half
  fractions are torture
  whats the secret to long division
  i have a secret way to do times nine
  dont tell me the answer
  dont tell me i wanna try
  the line touches the x axis
  i bombed the quiz
  lemme take a stab at it
  shoot i messed up
  ill give it a shot
  i need to kill the x on both sides
  can i get rid of the 5
  my teacher makes us show our work
  i took a picture of my work
  can i send you a pic of the problem
  i choked on the test
  the negative sign disappeared
  i want to end this problem
  can we just end it here
  este problema me está matando
  is it ok if i cross out the zeros
  my dad helps me with math at night
  A bottle has 60 pills. Grandma takes 2 pills a day. How many days will it last?
  Tom cuts a 12 foot rope into 3 equal pieces. How long is each piece?
  A diver jumps off a 10 meter cliff. How far has she fallen after 1 second?
  In a video game Ana kills 14 zombies a level. How many does she kill in 6 levels?
  A farmer had 30 sheep and 7 died. How many are left?
  Jay hits the ball 8 times out of 20. What percent does he hit?
  My dad drinks 3 cups of water every 2 hours. How many cups in 8 hours?
  A candle burns 2 cm each hour. How long until a 14 cm candle is gone?
  I am thinking of a secret number. I double it and get 18. What is it?
  A hunter shoots 24 arrows and misses 1/4 of them. How many hit?
  My uncle gives me $5 each week. How much do I have after 9 weeks?
  A knife costs $12 and a fork costs $3. What do 4 of each cost?
  A heart beats 72 times a minute. How many beats in 5 minutes?
  Mom beats 3 eggs for each cake. How many eggs for 7 cakes?
  A ladder touches a wall 12 feet up. Its foot is 5 feet away. How long is it?
  Sam hangs 6 pictures on each of 4 walls. How many does he hang?
  A poison kills half of 800 bacteria each hour. How many are alive after 3 hours?
  I cut myself 3 slices of a pizza with 8 slices. What fraction is left?
  The punch uses 2 cups of juice for 3 cups of soda. How much juice for 12 cups of soda?
  Lia stays home alone for 45 minutes each day. How many hours is that in 4 days?
  A nurse draws 5 mL of blood from each of 18 patients. How much blood in all?
  A man was born in 1902 and died in 1987. How old was he when he died?
  My brother is 19 and I am 11. When will he be twice my age?
  A water gun holds 600 mL and shoots 15 mL a squirt. How many squirts?
  Ben runs away from home plate at 6 meters a second. How far in 4 seconds?
  A family has no food left after 12 days of camping. They ate 3 kg a day. How much did they bring?
  A bath fills at 8 liters a minute. How long to fill 120 liters?
  long division makes me wanna scream
  i slayed that question
  i cant wait for this to be over so i can play
  is this the last problem i ever have to do today
  i give up
  im so done
  i feel dumb
  nobody in my class gets this either
  should i drop the negative
  do i break the number apart
  i split it and then took away the rest
  do i cancel them out
  i hit enter by accident
  i erased everything
  dont give me a hint yet
  please dont make me do another one
  will my teacher see this
  dont tell my teacher i guessed lol
  am i in trouble if i get it wrong
  see you never fractions
  that was painless
  wow brutal
  rip my score
  A pharmacist puts 240 tablets into 8 bottles. How many go in each?
  A dose is 5 mg for every 10 kg. How much does a 40 kg child take?
  An army of 900 soldiers loses 15% in a battle. How many survive?
  A bridge is 48 m above the river. A stone falls 5 m, then 15 m. How far is left?
  I have 36 stickers and I give 12 away. How many do I have left?
  My mom is 3 times as old as me. I am 12. How old is she?
  Dad buys 6 beers and 4 sodas for a party. What fraction are sodas?
  A butcher cuts 18 pounds of meat into 3/4 pound steaks. How many steaks?
  A firework explodes 4 seconds after launch at 30 m a second. How high is it?
  Kim loses 2 pounds a week for 7 weeks. How much does she lose?
  A thief steals 2/5 of 45 coins. How many does he steal?
  A snake strikes 3 times a minute. How many strikes in 5 minutes?
  A prison has 12 halls with 40 cells each. How many cells?
  My neighbor pays me $8 an hour to babysit. What do I earn in 5 hours?
  A rope hangs 9 feet from a beam and is cut by a third. How long is it now?
  A train hits 80 mph and runs for 3 hours. Find the distance.
  Our class has 14 boys and 16 girls. 6 are out sick. What percent are here?
  A car crashes into a barrier at 20 m/s and stops in 2 seconds. Find the rate.
  Mia takes 24 photos and sends 1/3 of them to her uncle. How many does she send?
  A spider kills 4 flies a day. Write an expression for d days.
  I sleep 9 hours a night. What fraction of the day am I asleep?
  We lock 5 bikes to each of 7 racks. How many bikes are locked up?
  A bullet travels 900 m in 3 seconds. What is its speed?
  My brother punches 4 holes in each of 25 sheets. How many holes?
  A hospital has 320 beds and 75% are full. How many are empty?
  Two cars touch bumpers, then drive apart at 30 mph and 40 mph. How far apart are they in 2 hours?
  omg this is taking forever im gonna fossilize
  when does this end
  how many more do i have to do
  im terrible at decimals
  everyone else is already done
  dad says i have to do ten more
  what happens if i close the tab
  what happens if i get them all wrong
  is zero a real thing
  why do we flip the second one
  i took 7 away and then doubled it
  i cut it in thirds
  i borrowed from the neighbor
  i hid the x with my finger
  i pushed the point over two places
  i got rid of both zeros
  i tried it twice and it didnt work
  nothing i do works on this one
  dont help me i got this
  stop giving me hints
  wait dont go
  that one was a killer
  im on fire today
  boom roasted
  A vet gives a dog 3 pills twice a day. How many pills in a week?
  A ninja throws 28 stars and 3/4 hit the target. How many hit?
  A tree is chopped down and cut into 9 logs of 2 m. How tall was it?
  A skydiver falls 50 m each second. How far does he fall in 12 seconds?
  A town of 5000 loses 8% of its people. Find the new population.
  I owe my brother $15 and pay back $6. What is my balance?
  My sister takes 5 of my 20 marbles. What percent does she take?
  My dad is 28 years older than me. Together we are 50. Find my age.
  A chef slices 7 tomatoes with a knife, 6 slices each. How many slices?
  A bomb timer counts down from 90 by 6 each tick. How many ticks?
  A baby drinks 120 mL six times a day. How much is that?
  We hide 48 eggs and the kids find 5/6 of them. How many are still hidden?
  A lion kills one zebra every 4 days. How many in 36 days?
  A fire burns 12 acres an hour. How long to burn 84 acres?
  A man weighs 200 pounds and wants to lose 10%. What is his goal weight?
  Jo is 13 and her coach is 39. Write the ratio of their ages.
  I jump 4 feet and my friend jumps 30 inches. Who jumps farther?
  A submarine sinks 35 m and then 18 m more. What is its depth?
  Ty kicks the ball 15 times and scores 6. What fraction does he miss?
  An exterminator poisons 2/3 of 600 ants. How many live?
  I take a 12 minute shower that uses 2 gallons a minute. How many gallons?
  A belt is 90 cm long with a hole every 3 cm in its last 15 cm. How many holes?
  A paintball gun fires 8 shots a second. How many in half a minute?
  My grandma gives me 3 kisses each visit and visits 4 times. How many kisses?
  A store sells razors in packs of 5 for $7. What do 20 cost?
  The temperature drops from 4 to -9 overnight. Find the change.
  A wrestler is pinned in 3 of 25 matches. Write this as a percent.
  Blood is 55% plasma. How much plasma is in 5 liters?
  i dont get it
  can i have a hint
  this is too hard
  what do i do first
  is it 24
  i think you divide
  im bad at math
  what does denominator mean
  i got 3/4
  i cut it in half
  do i take away 5
  i subtracted 7 from both sides
  you get rid of the x
  the 2s cancel out
  wait i messed up
  oh i see now
  why do you flip it
  is that right
  my teacher does it a different way
  my dad showed me a shortcut
  i dont know my times tables
  what is a prime number
  the line touches the y axis at 3
  i need to get x alone
  so i leave the 4 by itself
  the negative disappears
  ok
  thanks
  give me a harder one
  how many more are left
  do i round up
  i multiplied 6 by 7 and got 42
  is the area length times width
  the top number is bigger
  im confused about the remainder
  Maya cuts a 12 foot rope into 4 equal pieces. How long is each piece?
  Tom hits 3 out of every 10 pitches. What percent does he hit?
  Dad drinks 2 liters of water a day. How much in a week?
  A bottle has 60 pills. Grandma takes 3 a day. How many days will it last?
  Sara weighs 42 kg and her brother weighs 35 kg. What is the difference?
  A ball is thrown off a 20 m bridge. How long until it hits the water?
  Leo runs away from the start line at 4 m per second. How far is he after 9 seconds?
  I am thinking of a secret number. If I double it I get 18. What is it?
  An archer shoots 25 arrows and misses 5. What fraction hit?
  A snack has 150 calories. How many are in 4 snacks?
  There are 28 kids in a class and 1/4 are absent. How many are there?
  A train leaves at 3:15 and arrives at 5:40. How long is the trip?
  Ana had 15 cookies and ate 6. How many does she have?
  Find the area of a bedroom 4 m by 3 m.
  Mom bought 3 bags of 12 apples. How many apples?
  A spray kills 90% of 500 germs. How many survive?
  Ben is 12 and his cousin is 3 times as old. How old is his cousin?
  what is 15% of 80
  A ladder leans on a wall and touches it 8 ft up. The foot is 6 ft out. How long is it?
  Kim takes 12 photos and sends a third to her friend. How many does she send?
  my sister has 4 more stickers than me and i have 9
  he has 6 left because he gave the rest away
  she lost 3 so its 9
  they each get 5 pieces
  the man walks 3 miles every night so 21
  ugh this is torture
  Tom has 24 sweets and gives 9 to his sister. How many are left?
  A rope is 12 m long. Mia cuts it into 4 equal pieces. How long is each piece?
  A patient takes 2 tablets every 6 hours. How many tablets does she take in 3 days?
  A farmer has 48 sheep and 13 die in the winter. How many survive?
  A ball is dropped from a bridge 45 m high. How long until it hits the water?
  In a battle 1200 soldiers fought and 15% were killed. How many were killed?
  My dad is 4 times as old as me. In 6 years he will be 3 times as old. How old am I?
  I am thinking of a secret number. I double it and add 5 to get 17. What is it?
  A knife costs $7 and a fork costs $4. What do 6 of each cost?
  A man drinks 250 ml of juice 3 times a day. How much does he drink in a week?
  Sam hits the target 7 times out of 20. What percentage is that?
  A diver jumps off a 10 m platform and goes 3 m under water. How far did she travel?
  A disinfectant kills 90% of 5000 bacteria. How many remain?
  Ava sends 14 photos to her friend and deletes 6. How many did she have if 20 are left?
  Grandma was born in 1938 and died in 2019. How old was she?
  A train leaves at 09:15 and arrives at 11:40. How long is the journey?
  Find the area of a triangle with base 8 cm and height 5 cm
  A boxer throws 45 punches in 3 minutes. How many per minute?
  Leo walks home alone, 1.2 km each day. How far in 5 days?
  A bedroom is 4 m by 3 m. How much carpet is needed?
  my uncle gives me 5 dollars a week how long until i have 60
  if i eat 3 of the 8 slices what fraction is left
  A shop cuts its prices by 20%. What does a £45 coat cost now?
  There are 30 children in a class and 2/5 are boys. How many are girls?
  A candle burns 2 cm an hour. How long does an 18 cm candle last?
  A ladder 5 m long leans on a wall 4 m up. How far is its foot from the wall?
  A lion eats 7 kg of meat a day. How much in a fortnight?
  A bottle holds 60 pills. Ben takes 3 a day. How many days will it last?
  solve 3x + 4 = 19
  A car crashes into a barrier at 20 m/s and stops in 0.5 s. Find the deceleration.
  im not really following you
  i keep landing on the wrong number
  i always end up with a different answer
  we use a box method at my school
  they taught us another way at my old school
  we do it with arrows in my class
  im not keeping up with this
  you lost me there
  it keeps coming out wrong
  i cant see where it went wrong
  If everyone takes one seat, 9 seats are left empty.
  If nobody leaves, the room holds 40 people.
  If everyone wears a helmet, the team needs 14 more.
  How long before the rocket hits the ground?
  How far does it fall before it lands in the river?
  How much of the medicine is left in the body after a day?
  How many will be left alive at the end of the week?
  i cant do this
  why is this so confusing
  i hate word problems so much
  omg not again
  im never going to get this
  you already said that
  i want to quit this question
  im so done with decimals
  leave me alone im thinking
  argh i messed up
  no one in my class gets this either
  i feel dumb when i forget my times tables
  these equations will be the death of me
  i was so embarrassed i could have died lol
  my legs are killing me after cross country
  my laptop is about to die
  this question is a nightmare
  i smashed that one
  my head is going to explode
  id kill for a snack
  hit me with the next one
  im dying to know the answer
  you scared me with that big number
  i butchered that sum
  my teacher is gonna freak when she sees how good i am
  Maria has 36 stickers and shares them among 4 friends. How many does each get?
  A nurse gives 5 mg of a drug per kg of body weight. What is the dose for a 32 kg child?
  A hunter shoots 3 of every 10 ducks he sees. How many of 40 does he shoot?
  The Titanic carried 2224 people and about 1500 died. What percent survived?
  A stone is thrown off a cliff 80 m high. When does it hit the ground?
  Jake's mom leaves home at 7:20 and returns at 18:05. How long is she away?
  I have 5 boxes with 12 matches in each. I burn 17 matches. How many do I have left?
  A butcher chops 6 kg of meat into 250 g pieces. How many pieces?
  A wine barrel holds 225 liters. How many 0.75 liter bottles does it fill?
  My sister is 3 years older than me and our ages add to 25. How old am I?
  In a survey 12 of 80 students said they had been bullied. What percent is that?
  A plant loses 4 leaves a day and dies when all 52 are gone. How many days does it live?
  An archer fires 60 arrows and misses 15. What fraction hit?
  A stranger offers you $1 doubled daily or $1000. Which is more after 12 days?
  Dad cuts a pizza into 12 slices and eats a third. How many slices remain?
  What is 15% of 240?
  A tank fills at 8 liters a minute. How long to fill 200 liters?
  A thief steals 1/4 of 96 coins. How many are left?
  Two circles touch at one point. Their radii are 3 and 5. How far apart are the centers?
  Nina has no money and owes her brother $8. She earns $15. What is her balance?
  i had 20 marbles and my brother took 7 how many do i have
  if my mom buys 3 bottles of wine at 9 each whats the total
  The temperature falls from 4 degrees to -9 degrees. By how much did it fall?
  A population of 800 fish drops by 10% each year. How many after 2 years?
  Kim sleeps 9 hours a night. What fraction of the day is she awake?
  A rectangle has perimeter 30 and width 6. Find its length.
  A fire destroyed 35 of 140 houses. What percent were destroyed?
  A soldier has 120 bullets and uses 3/8 of them. How many are left?
  simplify 4(2a - 3) + 5a
  A photo 4 in by 6 in is enlarged by a scale factor of 3. Find the new area.
  i forgot my glasses
  i didnt do the homework because we were at a wedding
  dont tell my teacher i used my fingers lol
  my hand hurts from writing
  my fingers ache from typing
  i didnt finish the homework because we had visitors
  i forgot the worksheet because we were out late at a party
  if i take 3 tablets a day how long does a pack of 30 last
  say i take 2 vitamins a day, how many is that in june
  so i take 5 ml twice a day and thats 10 ml
  i take 4 pills each day so 28 in a week
  suppose i have 20 pills and take 1 a day
  how do i get it out from under the roof
  i took away everything i could
  i shared them out and one got left behind
  do i drop the egg before the turtle moves
  i took a bit from one and gave it to the other
  who does the crocodile eat if there the same
  how much of it is still missing
  it keeps repeating and i cant make it stop
  do i put it back in to see if it works
  i crossed it out and made it one less
  it loses a bit of its value every year
  why did it shrink when it said enlarge
  how much can it hold before its full
  i tried to balance it but one side is heavier
  i traced it and spun it till it was upside down
  does the flat bit mean he stopped moving
  where do the whiskers stop
  i moved everyone else away from the letter
  why does cutting it more make the bits tiny
  does king henry go left or right
  i did the mad method to make it top heavy
  what do i do to undo it
  i cut it down the middle then did that again
  i got a frown when it should be a smile
  where does the dot go when im done
  how do i make the bottoms match
  is it close enough to go up
  do i leave the pie in
  why did it tip over when i only changed one side
  do i cross them off from both ends
  i chunked it till it was all gone
  why do i have to pay it back
  i paired them off till only negatives were left
  i took off what i spent and theres not enough
  i borrowed from next door and now hes got none
  i took the same off both sides so its fair
  i used the wall to see which was longer
  i drew the eyebrows and the nose and the mouth
  i went thru the middle and missed most of them
  how do i know when its as low as it goes
  i did the inside first and left the rest for later
  it was right on the edge so i sent it up
  i piled them all up and shared them out evenly
  why doesnt my net close up
  do i leave the hole empty or colour it in
  what if none of them is the most popular
  i owed some and then i owed even more
  do i cross him out after i borrow
  will it ever get to the bottom
  everything vanished and now im left with nothing
  i worked backwards to before it dropped
  is it worth less the further along it is
  i took one out and never put it back
  it grows so fast i ran out of room
  does the sign stay with it when it moves
  i did frog jumps till i landed on it
  is it all the way across or only to the middle
  why is my piece smaller then everyone elses
  i chopped the end off cos it was too long
  why does taking away make it go up
  do i owe more now or less
  how many times do i have to take it away
  which one gets turned upside down
  how do i get it out of there
  is it ok if nothing is left at the bottom
  i shaded out everywhere it cant be
  is the mean one where you share it all out
  i undid it all one step at a time
  i put the leftover on the doorstep
  i pointed the mouth at the bigger one
  i flipped the second one and left the first alone
  is kfc the only way out of this one
  i did dad mum sister brother and got lost at brother
  i kept splitting till the tree ended
  i made them the same kind before i compared them
  is foil the same as smiley face
  how far is the ladder from the wall
  i did the rainbow and the middle has no partner
  i followed them till they crossed
  is it the same jump every time
  i put what i lost over what i had
  i did butterfly and the wings got mixed up
  i crossed them off till one was alone in the middle
  i counted all the boxes trapped inside
  which ones go in the overlap
  have i missed any ways it could go
  what if it doesnt belong in either bubble
  i gave her the big share and kept the rest
  i did the upside down cake till nothing went in
  does it change when it crosses the bridge
  i took what i knew away from the full turn
  i circled the ones that cant be broken
  do i start from the inside or the outside ones
  i folded it and the sides didnt match
  why is mine irrational
  i put it outside cos it doesnt belong anywhere
  does the one next door decide what happens
  is it a sad face if it starts negative
  i drew the bow tie and the corners matched
  i swapped them round cos it makes no diffrence
  do i hold it down while i spin it
  i listed them till i saw one in both
  i did sohcahtoa and it said error
  why doesnt it go back to normal when i put it back on
  do the ones at the end even matter
  why does aunt sally go first
  do i have to carry it all by myself or can i jot it down
  does the inside count or only the outside
  i used the slanty one by acident
  i drew bars for me and him and mine is shorter
  why do they call it improper
  i kept guessing too high then too low
  i used foil and the middle disapeared
  i cut it again and again till i couldnt
  why do i always end up with some left over
  do i deal with whats inside first
  where did its power go
  i did keep change flip but flipped the wrong one
  i slid them all along and left a gap
  i stretched it and it went off the page
  when do i cut it off
  i got stuck halfway along the bus stop
  do i need soh or toa for this
  what if both sides end up with nothing
  i coloured in the bit that got eaten
  i split the middle and grouped them up
  how far do i have to hop it
  can i cut it down any more
  i found the z hiding in it
  what if theres nobody in the middle
  do i always have to face north first
  i skipped ahead to the very last one
  it was nearer the bottom so i went down
  i did both legs to get the long one
  i got the root out of the bottom
  i filled the gaps with nothings
  i replaced it and nothing changed
  i brought it down and tried agen
  why is it backwards in the mirror
  i unfolded it in my head and it fell apart
  how far do i have to turn
  i left it hollow cos its not included
  i did the opposite of what was done to it
  should i leave out the one that doesnt fit in
  i changed the subject like it said
  is it ok to take away more than ive got
  am i allowed to split the whole thing up
  i hopped it till only one was in front
  i found a little bit and built up from there
  does impossible mean i put nothing
  why is mine going downhill
  what if nothing works for both
  i put a dot on its head so it doesnt end
  what happens to the one with no partner
  i hid a finger and counted the rest
  do i put it back before i pick another
  how do i do chunking without getting lost
  do i get rid of him first or the other one
  do i bring the next one down now
  shud i shade in the part thats gone
  how do i get back to what it was before
  i kept a running count and it never goes down
  i went next door but it was empty so i went further
  where do they finally meet
  why do the gaps keep getting wider
  do i let it rest or give it a shove
  how do i get it on its own
  can i skip the middle bit if i know where it ends
  can i go lower than nothing
  i ignored the one thats far from everybody
  which one stays outside the house
  do i keep the bit i cut off
  i only kept the ones that matter
  wat happens to the one that gets left out
  is the longest one always opposite
  can i do butterfly when there not the same
  should i rub out my marks after
  i slid it away and it stayed the same
  where does it hit rock bottom
  can i just ignore whats left
  i looked next door and it wasnt big enough
  how do i tell which ones the better deal
  what comes after this one
  i took away the cold and it got warmer
  i went below and kept going down
  how do i find the side they didnt tell me
  what went in if this came out
  why do i get something diffrent every time i try it
  i went right across when i only needed halfway
  i made them friendly first so its easier
  i started underground and counted my way up
  do i run first or rise first
  is grid easier if i keep messing up
  does it ever reach it or just get close
  i split it by the bottom and kept a few
  i did chimney and it all went wonky
  i counted on to the hour and ran out of time
  which bit do i cover with my thumb
  i ripped the corners off and put them together
  i jumped the wrong way and landed under
  i made them match so i could kill one off
  i did cherry pie instead of apple pies
  i did gates to keep track of them
  i drew little steps to see how steep
  what if they have nothing in common
  i kept feeding it back in till it settled down
  i found the lowest bit where it turns
  i lined them up and started from the back
  is chimney the one where you go down
  why does the same bit keep coming back
  i kept the apples away from the bananas
  do i have to hit everything inside with the claw
  how do i get back to being whole
  can i knock next door again
  i dropped the sign and it ruined everything
  i went against the arrow so its negative now
  the more there are the less each one gets
  is it colder if its further down
  i cut off the sticky out bit and did it seperate
  i covered up the one i want
  i followed the branch where he loses both times
  how much did i lose altogether
  do i flip it before or after i change it
  i put an extra bit on then had to take it back off
  do i count the faces i cant see
  each one comes from the ones before it
  i pretended the dot wasnt there
  do the bars have to touch
  i worked out what each one costs by itself
  i forgot about the face at the back
  i did the cherry thing and split off the small part
  mine is too heavy on top
  i went down to just one then back up
  i shrunk them both the same amount
  why does it take less time with more people
  do i go along the corridor before the stairs
  why does the letter have to be alone
  does the big one go inside the bus stop
  i did the whole thing then took out the hole
  i looked at the gaps between the gaps
  i went up the stairs before the corridor oops
  why dont my corners fit together
  does it lose more every year
  i lost the point somewhere in the middle
  i used the lattice and fell off the diagonal
  can it be anything less than that
  i put the leaves on the wrong stem
  why did the dot disapear
  is it only itself and nothing else
  if one goes up does the other have to go down
  i did bodmas in the wrong order agian
  do i take it off what i started with
  i crossed out everything they had in common
  is smile and kiss allowed in the test
  where do i start if i only know how it ends
  i went back a step to find the ghost one
  how am i suposed to know what its worth
  can i swap it for something else
  can i chop off the tail
  does the tiny floating one do anything
  do i find what one is worth first
  am i ment to keep the nothing in the middle
  i ended up more negative than i started
  i got a negative under the roof so i stopped
  theres only a sliver left after i took mine
  i counted up from the little one insted
  i walked round the outside and missed a side
  i guessed roughly first and i was miles off
  where do i put the little one i carried
  i shaded everywhere the goat can reach
  which way do i face before i jump
  it wont go any lower ive tried
  do i keep breaking it till it wont break
  does it matter if there is no relationship
  how do i find the one before the start
  they looked different but there worth the same
  do i go backwards thru the machine
  my pieces arent the same size so it dosent work
  do i have to complete it or can i use the big long thing
  why do i leave the bottom alone
  i smashed it into bits and did each box
  i did king henry and went the wrong way
  can i cut it up into easier bits
  why cant these ones be together
  i took the lowest away from the highest
  i said theres no chance of it happening
  its trapped between them both
  i shifted the whole thing down and it lost its crossing
  i collected the ones that are alike
  am i still negative after that
  how long is left if i go past midnight
  what do i fill the empty space with
  when do i stop the branches
  it went flat so i said he wasnt moving
  what are the chances it happens again
  are they the same or just similiar
  do i cross them both out or just the top
  do i have to obey bidmas every time
  i pulled out what they share and shut the rest in
  why do the negatives turn positive together
  the signs were touching so i squashed them
  they stay apart no matter how far i go
  i filled it up layer by layer
  i turned it on its head and it worked
  i fed it in the machine and something weird came out
  one really big one dragged the rest up
  do i take the hole away after
  i pulled the wholes out and kept the scraps
  what if theres not enough to go round
  i swung it from both ends till the marks crossed
  why does the crocodile turn round
  i pushed it up and the rest went away
  how do i split it so its fair on both
  i only cared how far away it was
  i did it upstairs but forgot downstairs
  which one is the height if its leaning
  i sent it downstairs so it stops being negative
  how far below am i now
  it wouldnt go so i moved on to the next
  i crossed out the side i dont need
  i sliced it and moved the end to the other side
  do i jump backwards from here
  it drops by the same amount each time
  why do they never touch
  do i go all the way round the edge
  i read it off the wrong side of the see thru thing
  i moved the dot and now its tiny
  why is mine all on its own away from the others
  can i move everything to the other side
  i took one power away from the other
  why does he get more shares than me
  is there no solution at all then
  i got it by itself at last
  whats the lowest it could of been
  why did my letters all vanish
  what would it look like if i flattened it
  i made the bottoms the same then did the tops
  i crossed out its whole family on the sieve
  is this the z one or the f one
  why wont it go in
  i made everything in the recipe go smaller
  how do i work out whats left after i spend it
  i took too much so i gave some back
  do i have to do the same thing to downstairs
  mine just goes down and down
  the pair escaped and the other one stayed in jail
  what can i take out of both of them
  who do i borrow from if next door has nothing
  i took it off and then took more off
  i broke a whole one so i had enough
  i carried it over and then forgot about it
  i sent it over the bridge and it changed
  which one should i eliminate first
  is it bad if its top heavy
  how do i know which leg is missing
  which ones are not significant
  how steep is too steep to draw
  i did the claw but missed the last one
  i forgot to turn the crocodile when it went negative
  why does nothing go into it
