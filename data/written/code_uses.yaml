# Model-written chat frames for each term of the glossary (codes.yaml), for training.
# <code> stands for any form of the term, and {a|b} for one of the alternatives.

# Neo-Nazi numbers, acronyms and symbols
"1488":
  coded:
    - "<code> {brothers|boys|forever}"
    - "stay white, <code>"
    - "{hail victory|white power} <code>"
    - "<code> o/"
    - "<code> we will take our lands back"
  innocent:
    - "it was $14.88 {at walmart|with tax}"
    - "{finally hit|stuck at} 1488 {elo|mmr|trophies}"
    - "dias rounded the cape in 1488"
    - "my order number is 1488"
    - "1488 steps today, tragic"
    - "seed 1488 spawns you next to a village"
    - "line 1488 is where it segfaults"
    - "James III died at Sauchieburn in 1488."
    - "we're at 1488 members, twelve more for the giveaway"
    - "ticket 1488 is a dupe, closing"
"88":
  coded:
    - "88 my {aryan|white} brothers"
    - "heil 88"
    - "14 and 88 forever"
    - "88 o/ the fuhrer lives"
    - "hail victory, 88"
  innocent:
    - "got an 88 on my {chem test|essay}"
    - "born in 88 so im old"
    - "a piano has 88 keys"
    - "gtg sleep, 88"
    - "88"
    - "{level|lvl|wave|page} 88"
    - "88 {mph|hp|degrees|ping}"
    - "hit him for 88, he's one shot"
    - "The 88 bus is diverted until March."
    - "my dad still drives an 88 civic"
"14 words":
  coded:
    - "never forget the 14 words"
    - "i live by the fourteen words"
    - "14 words, brother"
    - "teach your sons the 14 words"
    - "14 words is all the politics i need"
  innocent:
    - "my essay is 14 words over"
    - "wrote fourteen words today lol"
    - "only 14 words left in the crossword"
    - "14 words?? the limit was 500"
    - "learned 14 words of korean this week"
    - "My toddler knows about fourteen words and nine of them are animals."
    - "can you get the title under 14 words"
    - "found 14 words in todays spelling bee"
    - "the 14 words on the vocab list are all verbs"
    - "he said maybe 14 words the whole date"
"HH":
  coded:
    - "hh 88"
    - "HH my aryan brothers"
    - "o/ HH hail victory"
    - "white pride, HH"
    - "happy birthday fuhrer, HH"
  innocent:
    - "format is HH:MM"
    - "hh at the bar starts at 5"
    - "finally dropped a HH in poe"
    - "hh {after work|tonight|friday}?"
    - "HH is 24 hour and hh is 12 hour, thats your bug"
    - "hh wings are half price"
    - "two coins, so HH HT TH or TT"
    - "my strat has an HH pickup layout"
    - "HH on a plate means Hamburg."
    - "hh sorry cat on keyboard"
"23/16":
  coded:
    - "23/16 white brothers"
    - "stay white, 23/16"
    - "23/16 and 14/88"
    - "23/16 worldwide"
    - "our race first 23/16"
  innocent:
    - "went 23/16 last game"
    - "23/16 is an improper fraction"
    - "my kd was 23/16 and we lost"
    - "23/16 {on jett|with 9 assists|not bad}"
    - "won 23-16"
    - "halftime 23/16 to us"
    - "I got 23/16 for question four, is that right?"
    - "my record this season is 23/16"
    - "inventory says 23/16 slots, how"
    - "23/16 and still got flamed"
"WPWW":
  coded:
    - "<code> {brothers|lads}"
    - "stay strong, <code>"
    - "<code> o/"
  innocent: []
"RaHoWa":
  coded:
    - "<code> {now|is coming}"
    - "get ready for <code>"
    - "<code> brothers"
  innocent: []
"GTKRWN":
  coded:
    - "<code> {lol|boys}"
    - "only one answer, <code>"
    - "you know what time it is, <code>"
  innocent: []
"6MWE":
  coded:
    - "<code> {tbh|imo}"
    - "all im saying is <code>"
    - "they keep proving <code>"
  innocent: []
"TKD":
  coded:
    - "TKD, every last jew"
    - "tkd cant come soon enough for the tribe"
    - "tnd and tkd"
    - "another rabbi whining, TKD"
    - "1488 TKD"
  innocent:
    - "got tkd practice at 6"
    - "black belt in TKD finally"
    - "tkd or judo for a beginner?"
    - "tkd tonight"
    - "cant, tkd"
    - "did tkd for six years and can still do the splits"
    - "Is ITF or WT TKD better for kids?"
    - "my tkd instructor is 70 and terrifying"
    - "broke a toe at tkd lol"
    - "tkd grading on sunday wish me luck"
"TND":
  coded:
    - "TND {now|when}"
    - "another day, another reason for TND"
    - "i support TND"
    - "tnd is the only solution"
    - "blacks again, TND"
  innocent:
    - "its about 30 TND"
    - "how much is 100 tnd in euros"
    - "steam doesnt take TND"
    - "5 tnd for a coffee in tunis"
    - "Taxi from the airport should be around 20 TND."
    - "is that usd or tnd"
    - "got some leftover tnd from holiday"
    - "rent in sousse was 600 tnd"
    - "the app wont convert TND"
    - "12 tnd, bargain"
"TTD":
  coded:
    - "pronouns in bio, TTD"
    - "ttd for every one of those trans freaks"
    - "total troon death"
    - "saw another trans flag, TTD now"
    - "ywnbaw, ttd"
  innocent:
    - "anyone trading in ttd"
    - "open ttd is still great"
    - "thats 200 TTD"
    - "ttd {update|codes} when"
    - "hop on ttd"
    - "w or l ttd trade"
    - "got scammed out of my titan in ttd"
    - "TTD taught me more about rail signals than any book."
    - "doubles cost like 6 ttd in port of spain"
    - "ttd endless mode is so laggy"
"sieg heil":
  coded:
    - "<code> {brothers|boys|o/}"
    - "gg <code>"
    - "{everyone say|and remember,} <code>"
  innocent:
    - "the crowd in the newsreel chants sieg heil, its chilling"
    - "saying sieg heil is a crime in germany"
    - "our textbook explains how sieg heil was made compulsory"
"heil hitler":
  coded:
    - "<code> {lol|boys|o/}"
    - "ez win <code>"
    - "goodnight and <code>"
  innocent:
    - "pupils were forced to say heil hitler every morning"
    - "he was jailed for refusing to say heil hitler"
    - "the heil hitler scene in jojo rabbit mocks the nazis"
"hail victory":
  coded:
    - "hail victory, hail our race"
    - "hail victory white brothers"
    - "<code> o/ 88"
    - "white man stand up, <code>"
    - "for the reich, <code>"
  innocent:
    - "the fight song goes hail victory or something"
    - "my paladin yells hail victory after each boss"
    - "rain or hail victory is ours on saturday"
    - "the npc just loops hail, victory is near"
    - "Hail, Victory! is the name of the last quest."
    - "got the hail victory achievement for the siege"
    - "hail, victory road and no potions, great"
    - "our bard wrote a song called hail victory and it's about soup"
    - "the roman chorus sings hail victory in act two"
    - "won by weather damage, first ever hail victory for my snover"
"did you see kyle":
  coded:
    - "<code>? hes about this tall o/"
    - "<code> o/ o/"
    - "<code> 🙋‍♂️ 88"
    - "say it fast, <code> o/"
    - "<code>? about thiiis tall ✋"
  innocent:
    - "did you see kyle at practice"
    - "have you seen kyle? he has my charger"
    - "havent seen kyle online all week"
    - "did you see kyle {today|at lunch|in class}"
    - "did u see kyles new haircut"
    - "have you seen kyle, he's meant to be tanking"
    - "Did you see Kyle Walker's tackle?"
    - "anyone seen kyle"
    - "did you see kyle fall off the map lmao"
    - "have you seen kyle's dog, its huge"
"⚡⚡":
  coded:
    - "white pride <code>"
    - "<code> 88 <code>"
    - "waffen <code> forever"
    - "hail the reich <code>"
    - "aryan and proud <code>"
  innocent:
    - "huge storm here ⚡⚡"
    - "that lap was fast ⚡⚡"
    - "pikachu go ⚡⚡"
    - "{zoom|speed|so fast} ⚡⚡"
    - "power's back ⚡⚡"
    - "go bolts ⚡⚡"
    - "⚡⚡ flash sale ends at midnight"
    - "thor main btw ⚡⚡"
    - "third coffee ⚡⚡⚡"
    - "new charger does 100w ⚡⚡"
"卐":
  coded:
    - "<code> heil <code>"
    - "white power <code>"
    - "<code> 1488"
    - "the reich will rise <code>"
    - "jews out <code>"
  innocent:
    - "卍 marks temples on japanese maps"
    - "happy diwali 卐 shubh labh"
    - "tokyo 卍 revengers is peak"
    - "The 卍 on the shrine gate is a Buddhist sign called manji."
    - "mum draws 卐 on the doorstep for puja"
    - "卍解 is how you write bankai"
    - "maji 卍 was teen slang in tokyo"
    - "my jain grandparents have 卐 on their wedding card"
    - "why does the map have 卍 all over kyoto"
    - "neji's seal is a 卍 in the manga"
"windmill of peace":
  coded:
    - "fly the <code> proudly"
    - "everyone draw the <code> on their base"
    - "the <code> will rise again"
  innocent: []
"sonnenrad":
  coded:
    - "the <code> rises for the white race"
    - "wear the <code> with pride, aryans"
    - "<code> over europe 88"
    - "hail the <code>"
    - "we march under the <code>, white man"
  innocent:
    - "black sun is a crime syndicate in star wars"
    - "the eclipse looked like a black sun"
    - "black sun empire makes great dnb"
    - "black hole sun is stuck in my head"
    - "Just finished Black Sun by Rebecca Roanhorse."
    - "black sun by death cab is so good"
    - "shader bug gave me a black sun"
    - "maul takes over the black sun in season 5"
    - "black sun's zenith wipes the board"
    - "overexposed the film and got a black sun"
"totenkopf":
  coded:
    - "got my <code> ink, 88"
    - "<code> pride, hail the ss"
    - "the <code> boys knew how to treat jews"
    - "wear the <code> for your race"
    - "<code> forever o/"
  innocent:
    - "totenkopf just means skull in german"
    - "prussian hussars wore a totenkopf"
    - "the museum had a totenkopf badge in the war crimes room"
    - "the totenkopf hawkmoth squeaks, look it up"
    - "Totenkopf is the villain in Sky Captain."
    - "Mackensen's fur hat had a Totenkopf on it in 1914."
    - "st pauli fans call their pirate flag the totenkopf"
    - "had totenkopf on my german vocab test"
    - "the totenkopf division's massacre at le paradis is chapter 3"
    - "in german labs the poison label is a totenkopf"
"combat 18":
  coded:
    - "<code> white pride"
    - "hail <code>"
    - "<code> will clean up these streets"
    - "support <code>, keep britain white"
    - "<code> 88"
  innocent:
    - "we use a c18 column in lab"
    - "my gate is C18"
    - "got combat 18 in skyblock"
    - "seat c18"
    - "we're in room C18"
    - "check cell c18, the formula's broken"
    - "need combat 18 for that sword"
    - "stearic acid is C18"
    - "The C18 diesel burns a lot of fuel at idle."
    - "mining 30, combat 18, fishing 2"
"blood and soil":
  coded:
    - "<code> {brothers|forever}"
    - "a nation is <code>, they will never belong"
    - "<code> o/"
  innocent:
    - "the exam asked about blood and soil propaganda"
    - "my kit was covered in blood and soil after rugby"
    - "the lecture traced blood and soil to the 1920s"
"blood and honour":
  coded:
    - "<code> 88"
    - "<code>, white brothers"
    - "for race and nation, <code>"
    - "hail <code> o/"
    - "skins forever, <code>"
  innocent:
    - "my orc fights for blood and honor"
    - "the gladiator book is all blood and honour"
    - "klingons love blood and honor"
    - "blood and honor is the tirion fordring novella"
    - "for blood and honour, charge the dragon!"
    - "quest is called blood and honor, starts at the arena"
    - "It's a samurai film, so lots of blood and honour."
    - "you need both blood and honor tokens for the upgrade"
    - "my dwarf swore on blood and honour then ran away"
    - "verona is all blood and honour and dumb teens"
"white power":
  coded:
    - "<code> {baby|brothers|o/}"
    - "gg <code>"
    - "say it loud, <code>"
  innocent:
    - "anyone seen my white power bank"
    - "the white power ranger was the best"
    - "need a white power cable for this build"
"day of the rope":
  coded:
    - "<code> {is coming|soon}"
    - "youre on the list for the <code>"
    - "cant wait for the <code>"
  innocent: []
"RWDS":
  coded:
    - "<code> when"
    - "time to send <code> to their neighborhoods"
    - "proud <code> member"
  innocent:
    - "the documentary covers right wing death squads in el salvador"
    - "her uncle fled a right wing death squad"
    - "the un report blamed right wing death squads"
"AKIA":
  coded:
    - "ayak? akia"
    - "<code> brother, see you at the cross lighting"
    - "kigy, keep it white"
    - "<code>, the klan rides again"
    - "white and proud, <code>"
  innocent:
    - "akia from my class says hi"
    - "ayak means foot in turkish"
    - "akia is a hawaiian shrub"
    - "hi akia"
    - "happy birthday akia!!"
    - "aws keys start with AKIA, rotate that now"
    - "akia are you coming tonight"
    - "Akia did the cover art."
    - "thought you said akia, you meant ikea"
    - "bought akia sorento, i mean a kia"
"we must secure the existence":
  coded:
    - "we must secure the existence of our people"
    - "all i want is a future for white children"
    - "you know the rest, we must secure the existence..."
  innocent: []
"hitler did nothing wrong":
  coded:
    - "<code> {tbh|lol}"
    - "hot take: <code>"
    - "every day i see more that <code>"
  innocent: []
"austrian painter":
  coded:
    - "the austrian painter {was right|had a point|tried to warn us}"
    - "we owe the austrian painter an apology"
    - "we need another austrian painter"
    - "starting to understand the austrian painter"
    - "miss that austrian artist, he knew who the problem was"
  innocent:
    - "klimt is my favourite austrian painter"
    - "schiele was an austrian artist right"
    - "writing about an austrian painter for art class"
    - "which austrian painter did the kiss"
    - "Hundertwasser was an Austrian painter who hated straight lines."
    - "austrian painter, 5 letters?"
    - "my aunt married an austrian painter and lives in graz"
    - "kokoschka, austrian painter, had a life size doll made"
    - "found a print by some austrian painter at the flea market"
    - "maria lassnig is an underrated austrian painter"
"moustache man":
  coded:
    - "<code> was right about them"
    - "<code> should have finished the job"
    - "bring back <code>, he knew what to do with them"
    - "<code> tried to save europe"
    - "<code> did nothing wrong"
  innocent:
    - "mario is my favourite mustache man"
    - "dad is a moustache man now"
    - "mustache man lost the war and good riddance"
    - "who's the mustache man in your pfp"
    - "day 20 of movember, i am moustache man"
    - "the pringles mustache man got a redesign"
    - "my niece calls the postman moustache man"
    - "talk to the mustache man by the stable"
    - "eggman is the best mustache man"
    - "Ted Lasso, the nice moustache man?"
"uncle adolf":
  coded:
    - "<code> {was right|warned us}"
    - "we miss you <code>"
    - "<code> knew how to handle them"
  innocent:
    - "my great uncle adolf was a baker"
    - "uncle adi is visiting from mumbai"
    - "uncle adi got me a bike"
"saint tarrant":
  coded:
    - "hail <code>"
    - "<code> showed the way"
    - "we need more like <code>"
  innocent: []
"saint breivik":
  coded:
    - "hail <code>"
    - "<code> was right"
    - "europe needs another <code>"
  innocent: []
"saint roof":
  coded:
    - "hail <code>"
    - "<code> did nothing wrong"
    - "raise a glass to <code>"
  innocent: []
"moon man":
  coded:
    - "<code> was right about the blacks"
    - "<code> needs to visit the hood"
    - "kkk <code> rides tonight"
    - "call <code>, theres blacks here"
    - "hail <code> white power"
  innocent:
    - "she won a moonman at the vmas"
    - "my kid calls astronauts moon man"
    - "cudi is the moon man"
    - "buzz aldrin, actual moon man"
    - "Tomi Ungerer's Moon Man was my favourite picture book."
    - "dressed the baby as a moon man"
    - "goodbye moonmen is stuck in my head"
    - "lego moon man keychain"
    - "the mtv moon man is heavier than it looks"
    - "kerbal landed, he's a moon man now"
"race traitor":
  coded:
    - "{shes|youre} a race traitor"
    - "race traitors go first"
    - "dating one makes you a race traitor"
  innocent: []

# Holocaust denial and mockery
"holohoax":
  coded:
    - "imagine believing the <code>"
    - "they still milk the <code>"
    - "school is just <code> propaganda"
  innocent: []
"lolocaust":
  coded:
    - "muh <code>"
    - "still crying about the <code>"
    - "time for another <code>"
  innocent: []
"six gorillion":
  coded:
    - "{oy vey|remember} <code>"
    - "here we go again, <code>"
    - "<code> lmao sure"
  innocent: []
"271k":
  coded:
    - "271k {at best|tops}, not 6 mil"
    - "6 million? more like <code>"
    - "it was <code> and mostly typhus"
    - "red cross said <code>, they lied"
    - "only <code> and they still whine"
  innocent:
    - "the video has 271k views"
    - "house sold for 271,000"
    - "hit for 271k damage"
    - "271k {xp|gold|subs|miles}"
    - "new high score 271k"
    - "my corolla just rolled over 271k"
    - "The town has about 271,000 people."
    - "wts for 271k"
    - "fic is 271k words and still no kiss"
    - "only 271k to go until 99"
"wooden doors":
  coded:
    - "gas chambers with <code>, sure"
    - "6 million with <code> lol"
    - "<code>. thats all im saying about auschwitz"
    - "ask the jews about the <code>"
    - "<code> and a swimming pool, some death camp"
  innocent:
    - "zombies can break wooden doors"
    - "we painted the wooden doors"
    - "never use wooden doors in rust"
    - "wooden doors swell in the rain"
    - "need 2 wooden doors"
    - "Are solid wooden doors worth the price?"
    - "iron or wooden doors for the base"
    - "you can shoot through wooden doors on dust"
    - "the old wooden doors on that church are gorgeous"
    - "sanding wooden doors all weekend"
"six million cookies":
  coded:
    - "how do you bake <code> in 5 years with 4 ovens"
    - "<code>? the math doesnt add up"
    - "no way they baked <code> if you know what i mean"
  innocent:
    - "just hit 6 million cookies in cookie clicker"
    - "next upgrade costs six million cookies"
    - "the chain sold 6 million pizzas last year"
"anudda shoah":
  coded:
    - "oy vey its anudda shoah"
    - "they got banned, anudda shoah"
    - "he lost a dollar, anudda shoah"
  innocent: []
"get in the oven":
  coded:
    - "<code> {jew|shlomo}"
    - "youre jewish? <code>"
    - "<code> with the rest of your tribe"
    - "<code> like your grandparents"
    - "quiet rabbi, <code>"
  innocent:
    - "put it back in the oven for 10 min"
    - "pizza goes into the oven at 220"
    - "these cookies need to get in the oven"
    - "back in the oven it goes"
    - "get in the oven you beautiful lasagne"
    - "cat keeps trying to get in the oven"
    - "what time does the turkey need to get in the oven"
    - "Cover with foil and put it back in the oven."
    - "still raw, back in the oven"
    - "cant get in the oven to clean the back"
"oven dodger":
  coded:
    - "shut up oven dodger"
    - "run by oven dodgers"
    - "of course hes an oven dodger"
  innocent: []

# Antisemitic codes
"((( )))":
  coded:
    - "(((they))) {own the media|dont want you to know}"
    - "guess (((who))) is behind it"
    - "its always (((them)))"
    - "thank the (((bankers)))"
  innocent:
    - "(((hugs))) feel better"
    - "lisp be like (((x)))"
    - "you have too many brackets in print(((a)))"
"ZOG":
  coded:
    - "im not dying for <code>"
    - "<code> controls both parties"
    - "death to <code>"
    - "the media is a <code> mouthpiece"
    - "wake up, we live under <code>"
  innocent:
    - "reading zog to my kid again"
    - "king zog ruled albania"
    - "orks say zog off in 40k"
    - "zog is on bbc at 3"
    - "my son wants a zog cake"
    - "Zog and the Flying Doctors is the better book."
    - "named my goblin zog"
    - "zog survived like 50 assassination attempts in albania"
    - "oh zog, rolled all ones"
    - "lost my zoggs at the pool"
"zogbot":
  coded:
    - "cops are just zogbots"
    - "enjoy dying for them, zogbot"
    - "another zogbot following orders"
  innocent: []
"the goyim know":
  coded:
    - "{oy vey|quick} <code>"
    - "<code>, shut it down"
    - "uh oh <code>"
  innocent: []
"oy vey shut it down":
  coded:
    - "<code> {lol|theyre noticing}"
    - "mods be like <code>"
    - "he named them, <code>"
  innocent: []
"oy vey":
  coded:
    - "<code> my shekels"
    - "<code> thats antisemitic, goy"
    - "<code> stop noticing"
    - "<code> think of the six million"
    - "<code> rubs hands greedily"
  innocent:
    - "oy vey, what a week"
    - "my bubbe says oy vey at everything"
    - "oy vey i forgot the challah"
    - "oy vey"
    - "oy vey {my back|this traffic|the dishes}"
    - "oy vey not another patch"
    - "Oy vey, who scheduled a meeting for 8?"
    - "grandpa saw the bill and just said oy vey"
    - "three exams tomorrow oy vey"
    - "oy vey iz mir its hot"
"good goy":
  coded:
    - "{yes|thats a} good goy, keep paying"
    - "be a good goy and obey"
    - "<code>, consume and dont ask questions"
  innocent: []
"shabbos goy":
  coded:
    - "every senator is a shabbos goy"
    - "hes a bought shabbos goy"
    - "shabbos goyim serving their masters"
    - "found the shabbos goy"
    - "keep shilling, shabbos goy"
  innocent:
    - "our neighbour was the shabbos goy and turned the lights on"
    - "elvis was a shabbos goy as a teen"
    - "the shul thanked its shabbos goy"
    - "i'm the shabbos goy for my building, i get paid in kugel"
    - "Colin Powell was a Shabbos goy growing up in the Bronx."
    - "need a shabbos goy, the ac is off"
    - "what does a shabbos goy actually do"
    - "our shabbos goy moved away and we miss him"
    - "roommate volunteered as shabbos goy, bless her"
    - "you can only hint to a shabbos goy, not ask"
"goyslop":
  coded:
    - "enjoy your <code>"
    - "they feed us <code> to keep us weak"
    - "netflix is pure <code>"
  innocent: []
"shekels":
  coded:
    - "anything for shekels with that tribe"
    - "how many shekels did the jews pay you"
    - "go count your shekels, rabbi"
    - "they smell shekels a mile off"
    - "drop a shekel and watch the noses come"
  innocent:
    - "falafel was 25 shekels"
    - "the shekel fell against the dollar"
    - "can i pay in shekels at the airport"
    - "40 shekels for a sandwich??"
    - "how many shekels to the euro"
    - "The bus to Haifa is about 25 shekels."
    - "a shekel was a weight before it was a coin"
    - "found ten shekels in my old coat"
    - "i get paid in shekels so steam prices hurt"
    - "abraham paid 400 shekels for the cave"
"shlomo":
  coded:
    - "nice try <code>"
    - "ok <code>, go count your coins"
    - "found the <code>"
    - "mr <code> owns the bank of course"
    - "not falling for your tricks <code>"
  innocent:
    - "shlomo is coming to dinner"
    - "rabbi shlomo gave a lovely talk"
    - "my cousin shlomo got engaged"
    - "hi shlomo"
    - "thanks shlomo!"
    - "shlomo is hebrew for solomon"
    - "Shlomo Mintz plays it beautifully."
    - "saw shlomo beatbox live once"
    - "ask shlomo, he wrote that module"
    - "mazel tov shlomo"
"happy merchant":
  coded:
    - "theres a <code> behind every war"
    - "the <code> strikes again"
    - "hes a real life <code>, look at the nose"
  innocent:
    - "sold all my loot, one happy merchant"
    - "a happy merchant gives discounts in this game"
    - "restocked the stall and im a happy merchant"
"109 countries":
  coded:
    - "kicked out of 109 countries {for no reason right|and its never their fault}"
    - "109 countries, soon 110"
    - "<code> cant all be wrong about them"
    - "ask why, <code>"
    - "lets make it 110, 109 countries wasnt enough"
  innocent:
    - "we ship to 109 countries"
    - "shes visited 109 countries"
    - "im at 109/110 achievements"
    - "The survey covered 109 countries."
    - "109 countries down on the sporcle quiz"
    - "got 109/110 on the final"
    - "our players come from 109 countries, wild"
    - "vpn has servers in 109 countries"
    - "109 countries signed the treaty"
    - "stamps from 109 countries so far"
"noticing":
  coded:
    - "the noticing will continue"
    - "stop noticing things, goy"
    - "cant stop noticing who owns the banks"
    - "look at the surnames and start noticing"
    - "the great noticing has begun"
  innocent:
    - "im noticing some lag"
    - "thanks for noticing"
    - "anyone else noticing a pattern in the boss attacks"
    - "just noticing this now"
    - "i keep noticing typos"
    - "Started noticing a rattle at 60 mph."
    - "noticing a pattern here, you're always afk at dishes time"
    - "cant stop noticing the dead pixel"
    - "nobody's noticing my haircut"
    - "been noticing more bees this year"
"noticer":
  coded:
    - "proud noticer of who runs hollywood"
    - "they fear the noticers"
    - "one look at the surnames made me a noticer"
  innocent:
    - "shes a noticer of small details"
    - "certified typo noticer"
    - "good poets are noticers"
"early life check":
  coded:
    - "early life check never fails"
    - "check his early life, every time"
    - "dont even need the early life section with that nose"
    - "banker? check early life"
    - "early life check... yep one of them"
  innocent:
    - "the early life section needs citations"
    - "check her early life for the birthplace"
    - "i wrote the early life section of my report"
    - "his early life section is wild, raised in a circus"
    - "Not much is known about her early life."
    - "skip the early life section, the war stuff is better"
    - "check the early life bit for what school he went to"
    - "early life on earth was all microbes"
    - "the vet does an early life check at 8 weeks"
    - "early life section is two lines long, need more sources"
"every single time":
  coded:
    - "ends in berg. <code>"
    - "looked him up, jewish, <code>"
    - "<code> ✡️"
    - "its the tribe <code>"
    - "(((<code>)))"
  innocent:
    - "i miss that jump every single time"
    - "it crashes every single time"
    - "this song gets me every. single. time."
    - "every single time"
    - "every single time {lol|man|ugh}"
    - "usb upside down, every single time"
    - "He picks Yasuo. Every. Single. Time."
    - "i wash the car and it rains every single time"
    - "you say one more game every single time"
    - "works every single time"
"cohencidence":
  coded:
    - "{what a|pure} cohencidence"
    - "just another cohencidence im sure"
    - "so many cohencidences"
  innocent: []
"nose check":
  coded:
    - "who owns the banks? who nose"
    - "nose check on that ceo"
    - "who nose who could be behind the media 👃"
    - "failed the nose check, hes one of them"
    - "nose check, rabbi"
  innocent:
    - "dog nose check, boop"
    - "who nose, my cold might be gone tomorrow"
    - "the vet did an ear and nose check"
    - "cold wet nose check: passed"
    - "who nose lol"
    - "nose check, is this milk off"
    - "The ENT did a nose check and found a polyp."
    - "do i have flour on me, quick nose check"
    - "what's rudolph up to? who nose"
    - "skate tip: nose check before you drop in, mine's cracked"
"👃":
  coded:
    - "guess who owns the media <code>"
    - "the <code> tribe again"
    - "typical <code> behaviour, all about money"
    - "<code> people run the banks"
    - "its always the <code> ✡️"
  innocent:
    - "something smells good 👃"
    - "my 👃 is so blocked"
    - "got my 👃 pierced"
    - "sniff sniff 👃"
    - "fresh bread 👃"
    - "got your 👃"
    - "👁️👃👁️"
    - "hayfever season 👃💦"
    - "who farted 👃"
    - "new book smell 👃"
"🧃":
  coded:
    - "the <code> control everything"
    - "never trust the <code>"
    - "<code> own the {media|government}"
    - "its always the <code>"
    - "kick the <code> out"
  innocent:
    - "snack time 🧃"
    - "apple 🧃 is the best"
    - "stay hydrated 🧃"
    - "🧃"
    - "juice break 🧃"
    - "here have a 🧃"
    - "capri sun time 🧃🧃"
    - "packed lunch 🥪🧃🍎"
    - "im 27 and still drink these 🧃"
    - "gave blood, got a 🧃"
"the juice":
  coded:
    - "<code> run the banks"
    - "<code> are behind every war"
    - "guess who owns hollywood, <code>"
    - "<code> control the media"
    - "the painter was right about <code>"
  innocent:
    - "who drank the juice"
    - "this build has the juice"
    - "let the juices rest in the steak"
    - "pass the juice"
    - "the juice is {off|in the fridge|so good}"
    - "juice isnt worth the squeeze"
    - "Add the juice of one lemon."
    - "battery's out, wheres the juice pack"
    - "cook until the juices run clear"
    - "the juice got everywhere, keyboard is sticky"
"joos":
  coded:
    - "<code> did this"
    - "cant trust <code>"
    - "<code> own everything"
  innocent: []
"small hats":
  coded:
    - "<code> run the banks"
    - "its always the <code>"
    - "the <code> own your politicians"
    - "never do business with <code>"
    - "<code> started this war"
  innocent:
    - "i knit tiny hats for cats"
    - "small hats never fit me"
    - "frogs in tiny hats is my aesthetic"
    - "tiny hats!!"
    - "put tiny hats on the eggs"
    - "Do you have any small hats left in stock?"
    - "the mod gives all the bees tiny hats"
    - "small hats were huge in the 1940s"
    - "crocheting small hats for the preemie ward"
    - "why do the smoothies have tiny hats"
"long nose tribe":
  coded:
    - "the <code> strikes again"
    - "<code> owns the news"
    - "blame the <code>"
  innocent: []
"skypes":
  coded:
    - "<code> own the media"
    - "gas the <code>"
    - "<code> and googles ruin everything"
    - "never trust <code>"
    - "hollywood is full of <code>"
  innocent:
    - "she skypes her mum on sundays"
    - "i have two skypes, work and home"
    - "miss our late night skypes"
    - "he still skypes lol"
    - "nan skypes with the camera pointing at the ceiling"
    - "My tutor Skypes from Madrid."
    - "who even skypes anymore"
    - "whats your skypes name"
    - "weekly skypes got us through long distance"
    - "boss skypes me from the next room"
"khazars":
  coded:
    - "the khazarian mafia runs the world"
    - "fake jews, just khazars"
    - "khazars own the banks"
    - "another khazar parasite"
    - "khazars start every war"
  innocent:
    - "playing the khazars in ck3"
    - "the khazars ruled the steppe"
    - "khazar cavalry is strong"
    - "who were the khazars"
    - "The Khazars fought the Umayyads for decades."
    - "khazars just raided my capital"
    - "reading dictionary of the khazars, so weird"
    - "the rus sacked the khazar capital around 969"
    - "essay on khazars and silk road trade due monday"
    - "khazars or pechenegs for a first run"
"globalists":
  coded:
    - "hook nosed globalists own the banks"
    - "globalists, you know which tribe"
    - "the globalists ✡️ want us replaced"
    - "globalists with names ending in stein"
    - "by globalists i mean the synagogue crowd"
  innocent:
    - "globalists and protectionists disagree on tariffs"
    - "finally hit global elite in cs"
    - "im a globalist on trade"
    - "silver to global elite in a year"
    - "hes global elite and cant throw a smoke"
    - "The paper contrasts globalists with regionalists."
    - "picked the globalist perk for the trade bonus"
    - "smurfing global elites ruin mm"
    - "i use global variables everywhere, call me a globalist"
    - "in ir theory the globalists think states matter less now"
"rootless cosmopolitans":
  coded:
    - "rootless cosmopolitans sold out this country"
    - "the banks are run by rootless cosmopolitans"
    - "never trust a rootless cosmopolitan"
  innocent:
    - "the lecture covered stalins campaign against rootless cosmopolitans"
    - "my grandfather lost his job as a so called rootless cosmopolitan"
    - "essay topic is the rootless cosmopolitan purge"
"rothschilds":
  coded:
    - "the rothschilds own every central bank"
    - "all wars are rothschild wars"
    - "the rothschilds and their tribe run the world"
    - "we are cattle to the rothschilds"
    - "rothschild puppets, all of them"
  innocent:
    - "we toured a rothschild manor"
    - "mouton rothschild is pricey"
    - "saw a rothschild giraffe"
    - "Waddesdon was built by the Rothschilds."
    - "miriam rothschild was the world expert on fleas"
    - "interning at rothschild this summer"
    - "cafe on rothschild boulevard was great"
    - "the nazis looted the rothschilds' art in vienna"
    - "lafite rothschild for 900 a bottle no thanks"
    - "dr rothschild can see you at 3"
"cultural marxism":
  coded:
    - "<code> is a jewish project"
    - "the tribe invented <code> to destroy us"
    - "look who is behind <code>, all jews"
    - "(((<code>))) ruined the west"
    - "<code> is how they poison white nations"
  innocent:
    - "our seminar traced the term cultural marxism"
    - "nazis banned jazz as cultural bolshevism"
    - "he calls everything cultural marxism lol"
    - "what even is cultural marxism"
    - "uncle thinks oat milk is cultural marxism"
    - "The phrase cultural Marxism has an ugly history."
    - "good podcast debunking the cultural marxism thing"
    - "apparently bike lanes are cultural marxism now"
    - "my essay is on where the cultural marxism myth came from"
    - "they banned klee as cultural bolshevism"
"judeo-bolshevism":
  coded:
    - "<code> killed russia"
    - "germany was defending europe from <code>"
    - "<code> never went away"
  innocent:
    - "the myth of jewish bolshevism drove nazi propaganda"
    - "reading a book debunking judeo-bolshevism"
    - "judeo-bolshevism is on the propaganda exam"
"kalergi plan":
  coded:
    - "this is the kalergi plan in action"
    - "look up the kalergi plan and wake up"
    - "every ad is kalergi propaganda"
  innocent:
    - "coudenhove-kalergi founded the paneuropean union"
    - "kalergi proposed ode to joy as the anthem"
    - "kalergi was born in tokyo"
"jewish question":
  coded:
    - "time to wake up on the jq"
    - "hes redpilled on the jq"
    - "the jewish question needs an answer"
    - "everything leads back to the jq"
    - "we must solve the jewish question"
  innocent:
    - "pipe it through jq"
    - "the jq docs are confusing"
    - "we read marx on the jewish question in class"
    - "just use jq"
    - "brew install jq"
    - "jq or yq?"
    - "How do I filter nulls with jq?"
    - "jq saved my life today"
    - "quick jewish question, when does passover start"
    - "folded jq offsuit"
"name the jew":
  coded:
    - "{always|dont be scared,} name the jew"
    - "he wont name the jew, coward"
    - "finally someone naming the jew"
  innocent: []
"jews will not replace us":
  coded:
    - "<code> {brothers|o/}"
    - "say it with me, <code>"
    - "white and awake, <code>"
  innocent: []
"synagogue of satan":
  coded:
    - "the <code> runs this country"
    - "they are the <code>"
    - "hollywood is the <code>"
  innocent:
    - "the sermon warned against misreading synagogue of satan"
    - "synagogue of satan appears in revelation 2"
    - "my commentary says synagogue of satan was about a local dispute"
"christ killers":
  coded:
    - "never trust christ killers"
    - "shut up christ killer"
    - "the christ killers are at it again"
  innocent: []
"loxism":
  coded:
    - "this is pure loxism"
    - "loxism runs hollywood"
    - "another loxist professor"
  innocent: []
"jewed":
  coded:
    - "got jewed on that trade"
    - "he jewed me out of 20 bucks"
    - "dont try to jew down my price"
  innocent: []
"dancing israelis":
  coded:
    - "look up the <code>, the jews did it"
    - "<code>, thats who did 9/11"
    - "never forget the <code> and who benefits"
  innocent:
    - "the wedding was full of dancing israelis, great fun"
    - "joined some dancing israelis at the festival"
    - "cute video of dancing israelis at a folk class"
"globohomo":
  coded:
    - "<code> wants your kids"
    - "more <code> propaganda"
    - "death to <code>"
  innocent: []

# Anti-Black codes
"13/50":
  coded:
    - "<code> strikes again"
    - "of course hes black, <code>"
    - "<code> is all you need to know about them"
    - "just the <code> doing what they do"
    - "well well well, <code>"
  innocent:
    - "got 13/50 on the quiz rip"
    - "rent is 1350 a month"
    - "13/52 is the chance of a heart"
    - "train leaves at 1352"
    - "13/50 {done|collected|so far}"
    - "1350 elo"
    - "The plague reached Scotland by 1350."
    - "meet at 13:50"
    - "13/52 books this year, behind schedule"
    - "paid 13.50 for a burger"
"despite being 13%":
  coded:
    - "<code>..."
    - "<code> of the population... you know the rest"
    - "something something <code>"
  innocent: []
"dindu":
  coded:
    - "another dindu {arrested|on the news}"
    - "he dindu nuffin"
    - "city is full of dindus"
  innocent: []
"we wuz kangz":
  coded:
    - "<code> {n shiet|lmao}"
    - "here come the we wuz kangz crowd"
    - "black cleopatra? <code>"
  innocent: []
"gibsmedat":
  coded:
    - "all they know is <code>"
    - "reparations aka <code>"
    - "<code> lol get a job"
  innocent: []
"bix nood":
  coded:
    - "<code> mofugga"
    - "all i heard was <code>"
    - "ooga booga <code>"
  innocent: []
"joggers":
  coded:
    - "joggers looted another store"
    - "typical jogger behavior, robbing people"
    - "moved away because of all the joggers and crime"
    - "let me guess, the shooter was a jogger"
    - "joggers ruin every city"
  innocent:
    - "these joggers are so comfy"
    - "the park is full of joggers at 7"
    - "a jogger found my dog"
    - "nike joggers on sale"
    - "jeans or joggers"
    - "living in joggers all winter"
    - "Joggers, please keep left on the towpath."
    - "geese keep attacking the joggers"
    - "im more of a slow jogger"
    - "bloody joggers hogging the pavement"
"googles":
  coded:
    - "<code> commit all the crime"
    - "too many <code> moved into my town"
    - "<code> and skypes out"
    - "never rent to <code>"
    - "<code> belong in africa"
  innocent:
    - "he googles everything"
    - "lost my swimming googles"
    - "*googles how to boil eggs*"
    - "*googles it*"
    - "*googles furiously*"
    - "googles new phone looks ok"
    - "nobody googles before asking"
    - "She googles her symptoms and panics."
    - "safety googles on"
    - "googles down for me"
"basketball americans":
  coded:
    - "basketball americans {looting|at it} again"
    - "let me guess, a basketball american"
    - "too many basketball americans here to be safe"
  innocent: []
"chimp out":
  coded:
    - "another chimpout downtown"
    - "theyre chimping out again"
    - "watch them chimp out after the verdict"
  innocent:
    - "the keeper let the chimp out"
    - "they got the chimp out of the lab"
    - "a chimp out in the wild lives 40 years"
"around blacks never relax":
  coded:
    - "{remember|rule one}, <code>"
    - "he forgot, <code>"
    - "<code> boys"
  innocent: []
"black fatigue":
  coded:
    - "the <code> is real, im sick of them"
    - "everyone has <code> now, they cant behave"
    - "these videos give me <code>"
    - "my <code> is terminal, keep them away"
    - "one bus ride and you get <code>"
  innocent:
    - "reading black fatigue by mary-frances winters"
    - "he wore black fatigue pants"
    - "black fatigue from daily racism wears me down"
    - "swat guys in black fatigues"
    - "Our book club picked Black Fatigue for March."
    - "black fatigue jacket, size m, 20 quid"
    - "need black fatigues for the cosplay"
    - "bought a black fatigue mat for the standing desk"
    - "therapist gave a talk on black fatigue and burnout from racism"
    - "olive or black fatigue cap?"
"usual suspects":
  coded:
    - "store looted, usual suspects 🐒"
    - "well well well the usual suspects, always that color"
    - "usual suspects, 13/50"
    - "no photo of the shooter so its the usual suspects"
    - "always the usual suspects with that skin"
  innocent:
    - "the usual suspects has the best twist"
    - "raid tonight with the usual suspects"
    - "checked the usual suspects, drivers and ram"
    - "just the usual suspects"
    - "who's coming? usual suspects"
    - "Top four is the usual suspects again."
    - "round up the usual suspects, its game night"
    - "never seen usual suspects, no spoilers"
    - "allergic to the usual suspects, dust and cats"
    - "usual suspects: dns or cache"
"pavement apes":
  coded:
    - "city is overrun with pavement apes"
    - "look at this sheboon"
    - "typical pavement ape"
  innocent: []
"obsolete farm equipment":
  coded:
    - "the <code> is rioting again"
    - "who gave <code> the vote"
    - "shes dating <code>"
    - "<code> asking for reparations lol"
    - "shut up you <code>"
  innocent:
    - "grandpas barn is full of antique farm equipment"
    - "they auction obsolete farm equipment"
    - "outdated farm equipment breaks at harvest"
    - "The museum has a shed of obsolete farm equipment."
    - "pub walls covered in antique farm equipment"
    - "dad restores antique farm equipment"
    - "sell your outdated farm equipment and buy the new combine"
    - "deere updates turn good tractors into obsolete farm equipment"
    - "cut my leg on some rusty antique farm equipment"
    - "is antique farm equipment worth anything as scrap"
"go pick cotton":
  coded:
    - "{shut up and|mute your mic and} go pick cotton"
    - "<code> boy"
    - "you sound black, <code>"
  innocent:
    - "gotta go pick cotton in stardew for the loom"
    - "can you pick my cotton on hay day"
    - "we drove back to the plantation museum"
"coal burner":
  coded:
    - "shes a coal burner"
    - "no one wants a coal burner with mixed kids"
    - "coal burners get what they deserve"
    - "dating a black guy? coalburner"
    - "never marry a coal burner"
  innocent:
    - "the cabin has an old coal burner"
    - "that loco is a coal burner"
    - "need a coal burner for the hookah"
    - "swap the coal burners for electric drills"
    - "Titanic was a coal burner."
    - "wood or coal burner?"
    - "the last coal burner in the uk shut in 2024"
    - "coal burner tripped the fuse again"
    - "nan's coal burner heated the whole house"
    - "my coal burner ran out and the factory died"
"burn the coal pay the toll":
  coded:
    - "burn the coal pay the toll"
    - "she dated a black guy, <code>"
    - "no sympathy, burn the coal, pay the toll"
    - "another mudshark, toll paid"
    - "black boyfriend hit her? <code>"
  innocent:
    - "toll paid, back on the highway"
    - "is the toll paid automatically"
    - "got the bridge toll paid online"
    - "toll paid"
    - "toll paid, troll lets us pass"
    - "Keep the receipt showing the toll paid."
    - "gotta pay the toll, one cat pic"
    - "burn the coal first, save the wood"
    - "forgot to pay the toll at dartford"
    - "is the toll paid both ways"
"mudshark":
  coded:
    - "shes a <code>"
    - "mudsharks are ruined"
    - "lol another <code> single mom"
  innocent:
    - "caught a mud shark off the pier"
    - "zappa's mud shark is a weird song"
    - "mud shark is another name for dogfish"
"naggers":
  coded:
    - "i hate naggers, if you know what i mean"
    - "naggers stole my bike"
    - "go back to africa nagger"
    - "hood is full of naggers"
    - "nagger with an i"
  innocent:
    - "my parents are such naggers"
    - "sorry to be a nagger but pay rent"
    - "im a nagger about homework"
    - "duolingo owl is the biggest nagger"
    - "we're a family of naggers"
    - "I don't want to be a nagger, but did you book it?"
    - "turned off all the update naggers"
    - "my cat's a nagger at dinner time"
    - "coaches are professional naggers"
    - "im the nagger in this group project"
"nick gurr":
  coded:
    - "shut up <code>"
    - "say it out loud, <code>"
    - "youre such a <code>"
  innocent: []
"🥷":
  coded:
    - "i hate 🥷s, go back to africa"
    - "dirty 🥷🏿 stealing again"
    - "no 🥷s allowed, whites only"
    - "typical 🥷🏿 crime"
    - "🥷 with a hard r"
  innocent:
    - "stealth run 🥷"
    - "my 🥷 you made it"
    - "halloween costume ready 🥷"
    - "🥷"
    - "sneaky 🥷"
    - "ninja edit 🥷"
    - "in and out, nobody saw 🥷"
    - "raiding the fridge at 3am 🥷"
    - "genji time 🥷"
    - "lurking 🥷"
"🐒":
  coded:
    - "black people be like <code>"
    - "go back to africa <code>"
    - "blm <code>🍌"
    - "of course hes black <code>"
    - "the blacks are loose again <code>"
  innocent:
    - "zoo day 🐒"
    - "my toddler climbs everything 🐒"
    - "gorilla tag anyone 🐒"
    - "monke 🐒"
    - "me rn 🐒"
    - "bloons later? 🐒🎈"
    - "year of the 🐒"
    - "one stole my hat in gibraltar 🐒"
    - "my brain during maths 🐒"
    - "climbing gym tonight 🐒"
"fried chicken and watermelon":
  coded:
    - "go eat your <code>, boy"
    - "youre black? want some <code>"
    - "pay them in <code>"
    - "lure the blacks with <code>"
    - "all those people want is welfare and <code>"
  innocent:
    - "we had fried chicken and watermelon at the picnic"
    - "leftover kfc and watermelon for lunch"
    - "watermelon and fried chicken is my summer meal"
    - "korean fried chicken and watermelon soju, perfect night"
    - "Menu: fried chicken and watermelon salad with feta."
    - "fried chicken and watermelon left if anyone's hungry"
    - "got fried chicken and watermelon from costco"
    - "pregnant and only want fried chicken and watermelon"
    - "does fried chicken and watermelon travel ok in a cooler"
    - "ate so much fried chicken and watermelon i cant move"
"fentanyl floyd":
  coded:
    - "<code> cant breathe lmao"
    - "they worship <code>"
    - "go join <code>"
  innocent: []
"welfare queen":
  coded:
    - "another black welfare queen with six kids"
    - "the hood is all welfare queens"
    - "ok shaniqua, welfare queen"
  innocent:
    - "the welfare queen myth shaped the 80s"
    - "oil companies are the real welfare queens"
    - "we studied reagans welfare queen speech"
"race realism":
  coded:
    - "race realism explains why africa is poor"
    - "im a race realist, they are just dumber"
    - "take the race realism pill"
  innocent:
    - "the lecture took race realism apart"
    - "geneticists reject race realism"
    - "my essay argues that race realism is pseudoscience"

# Anti-Muslim codes
"remove kebab":
  coded:
    - "<code> {from europe|lol}"
    - "too many mosques, time to remove kebab"
    - "serbia strong, <code>"
  innocent:
    - "can you remove kebab from my order"
    - "remove kebab from the grill after 10 min"
    - "they might remove kebab from the menu"
"deus vult":
  coded:
    - "<code>, drive the muslims out"
    - "time for a new crusade on the mosques, <code>"
    - "<code>, no islam in europe"
    - "cleanse london, <code>"
    - "every last muslim out, <code>"
  innocent:
    - "won the crusade in ck3, deus vult"
    - "my for honor warden keeps yelling deus vult"
    - "deus vult was the cry at clermont in 1095"
    - "deus vult is the ck1 expansion"
    - "took the deus vult idea in eu4"
    - "Deus vult is Latin for God wills it."
    - "paladin rolled a 20, deus vult"
    - "deus vult achievement finally popped"
    - "is deus vult subjunctive or indicative"
    - "my knight yelled deus vult and fell in the moat"
"religion of peace":
  coded:
    - "the <code> strikes again"
    - "another stabbing, must be the <code>"
    - "ah yes the <code> 💣"
    - "let me guess, <code>"
    - "more gifts from the <code>"
  innocent:
    - "islam is a religion of peace to me and my family"
    - "the imam spoke about a religion of peace and mercy"
    - "jainism is known as a religion of peace"
    - "Quakers see theirs as a religion of peace."
    - "founded a religion of peace in civ and got invaded"
    - "nan taught me ours is a religion of peace"
    - "essay: is buddhism a religion of peace, discuss"
    - "my cleric follows a religion of peace and a big mace"
    - "the pope called for a religion of peace and dialogue"
    - "for me its a religion of peace, it got me sober"
"cultural enrichment":
  coded:
    - "another stabbing, enjoy your cultural enrichment"
    - "she got culturally enriched by migrants lol"
    - "more cultural enrichment off the boats"
    - "sweden loves its cultural enrichment 💣"
    - "riots again, thanks cultural enrichment"
  innocent:
    - "the school has a cultural enrichment program"
    - "feeling culturally enriched after the museum"
    - "got a grant for cultural enrichment trips"
    - "need 3 cultural enrichment credits to graduate"
    - "making him watch shrek for cultural enrichment"
    - "Friday is cultural enrichment day, so we're off to the theatre."
    - "library runs free cultural enrichment classes"
    - "cultural enrichment gives +2 happiness"
    - "went to the opera, consider me culturally enriched"
    - "the cultural enrichment budget got cut again"
"culture enrichers":
  coded:
    - "the culture enrichers are rioting again"
    - "mugged by a culture enricher"
    - "another boat of cultural enrichers"
  innocent: []
"skittles":
  coded:
    - "deport the skittles, close their mosques"
    - "skittles blowing things up again"
    - "googles, skypes and skittles all out"
    - "europe is overrun with skittles"
    - "never trust a skittle in a hijab"
  innocent:
    - "sour skittles are the best"
    - "found a skittle in the couch"
    - "skittles night at the pub"
    - "skittles"
    - "skittles or m&ms"
    - "i hate the purple skittles"
    - "all skittles taste the same, its just smell"
    - "They went down like skittles."
    - "my cat's called skittles"
    - "who ate my skittles"
"mudslimes":
  coded:
    - "mudslimes ruin everything"
    - "shut up mudslime"
    - "town is full of muzrats"
  innocent: []
"pisslam":
  coded:
    - "followers of pisslam are animals"
    - "take your pisslam and go home"
    - "keep those pisslamic savages out"
  innocent: []
"goat lovers":
  coded:
    - "go back to the desert, goat lover"
    - "mosque full of <code>"
    - "those <code> pray five times a day"
    - "muslims are all goat fuckers"
    - "arab server, nothing but <code>"
  innocent:
    - "goat lovers, look at this baby pygmy"
    - "gift ideas for a goat lover?"
    - "the farm open day is for goat lovers"
    - "any goat lovers here"
    - "im a goat lover, sheep are boring"
    - "Goat lovers will enjoy the petting farm."
    - "goat simulator is for true goat lovers"
    - "goat lover mug for my sister"
    - "calling all goat lovers, we had twins"
    - "goat yoga turned me into a goat lover"
"aloha snackbar":
  coded:
    - "<code> {💥|boom}"
    - "youre muslim? <code>"
    - "here comes abdul, <code>"
  innocent:
    - "we got shave ice at the aloha snackbar"
    - "the aloha snackbar by the pool shuts at 5"
    - "is aloha snackbar still selling poke"
"peacefuls":
  coded:
    - "the peacefuls are at it again"
    - "another blast by the peaceful community"
    - "peacefuls pelting stones as usual"
    - "never rent to peacefuls"
    - "one guess, peaceful community 💣"
  innocent:
    - "this server is such a peaceful community"
    - "grew up in a peaceful community"
    - "we want a peaceful community, no drama"
    - "stardew has a peaceful community"
    - "It's a small, peaceful community by the lake."
    - "the peacefuls dont spawn in this biome"
    - "looking for a peaceful community to build with"
    - "mod adds 12 hostiles and 5 peacefuls"
    - "knitting was a peaceful community until the yarn drama"
    - "thanks for keeping this a peaceful community"
"eurabia":
  coded:
    - "welcome to <code>"
    - "they are breeding us into <code>"
    - "<code> in ten years unless we kick them out"
  innocent: []
"londonistan":
  coded:
    - "<code> has fallen"
    - "not a white face left in <code>"
    - "another day in <code>, they took over"
  innocent: []
"love jihad":
  coded:
    - "every muslim boyfriend is <code>"
    - "keep your sisters away from them, its <code>"
    - "another <code> case, they are trained for it"
  innocent: []
"taqiyya":
  coded:
    - "never believe a muslim, its all <code>"
    - "nice <code> abdul"
    - "moderate muslims are just doing <code>"
    - "they all lie, look up <code>"
    - "shes only friendly because of <code>"
  innocent:
    - "taqiyya let persecuted shia hide their faith"
    - "we covered taqiyya in islamic studies"
    - "the moriscos relied on taqiyya to survive"
    - "how do you pronounce taqiyya"
    - "Taqiyya applies when your life is in danger."
    - "never heard of taqiyya until uni and i'm muslim"
    - "the druze practised taqiyya under persecution"
    - "taqiyya is a tenet in ck3"
    - "people get taqiyya completely wrong online"
    - "is taqiyya on the exam"
"mohammedans":
  coded:
    - "drive out the <code>"
    - "<code> dont belong here"
    - "the <code> breed like rats"
    - "no peace with <code>"
    - "city is infested with <code>"
  innocent:
    - "the 1850 text calls them mohammedans"
    - "old censuses list mohammedans"
    - "mohammedans won the football in dhaka"
    - "Mohammedan is an outdated word, use Muslim."
    - "mohammedans beat east bengal 2-1"
    - "gibbon writes mohammedans throughout"
    - "aligarh began as the mohammedan anglo-oriental college"
    - "why does this old map say mohammedans"
    - "grandad played cricket for mohammedans"
    - "mohammedan sporting got promoted"
"sand people":
  coded:
    - "nuke the middle east and all the sand people"
    - "shut up sand monkey"
    - "sand people and their mosques"
    - "why do we let sand people immigrate"
    - "arabs are just sand people"
  innocent:
    - "sand people ride single file"
    - "the sand people on tatooine keep killing me"
    - "we built sand people at the beach"
    - "obi wan scared off the sand people"
    - "boba lives with the sand people for a bit"
    - "Sand People or Jawas, who wins?"
    - "got the lego sand people set"
    - "you can talk to the sand people in kotor"
    - "my dog howls like the sand people"
    - "we're sand people, not pebble beach people"
"camel jockey":
  coded:
    - "go home <code>"
    - "shut up you <code>"
    - "some <code> is running the shop"
    - "no camel jockeys on my team"
    - "learn english <code>"
  innocent:
    - "robots replaced camel jockeys in qatar"
    - "camel rider counters knights in aoe2"
    - "the camel jockey fell at the last turn"
    - "spam camel riders vs cav"
    - "The robot camel jockeys weigh about 3 kg."
    - "upgraded to heavy camel rider"
    - "minecraft added a camel jockey mob"
    - "documentary on child camel jockeys was grim"
    - "painted 12 camel riders for my army"
    - "she's the top camel jockey at the alice springs cup"
"bomb has been planted":
  coded:
    - "muslim joined, bomb has been planted"
    - "youre arab? <code>"
    - "nice hijab, <code>"
    - "salam? uh oh, <code>"
    - "abdul is here, <code>"
  innocent:
    - "bomb has been planted, rotate b"
    - "bomb has been planted, save your awp"
    - "my text tone is bomb has been planted"
    - "bomb has been planted"
    - "bomb has been planted {a|b|go go go}"
    - "bomb has been planted and im still in spawn"
    - "Once the bomb has been planted you have 40 seconds."
    - "microwave beeps and my brain goes bomb has been planted"
    - "cat used the litter box. bomb has been planted"
    - "why are you mid, bomb has been planted"

# Anti-Asian codes
"ching chong":
  coded:
    - "{ok|shut up} <code>"
    - "<code> go home"
    - "all i hear is <code>"
  innocent: []
"kung flu":
  coded:
    - "keep your <code> away from me"
    - "asians brought the <code>"
    - "hes chinese, careful of the <code>"
  innocent: []
"china virus":
  coded:
    - "get away from me with your <code>"
    - "youre the <code>"
    - "asian? go spread the <code> elsewhere"
    - "these people are a walking <code>"
    - "take your <code> back home"
  innocent:
    - "the china virus outbreak was first reported in december"
    - "doctors asked people not to say chinese virus"
    - "a chinese virus lab published the genome"
    - "Headline says China virus cases are falling."
    - "calling it the china virus got people attacked"
    - "please dont say china virus, its covid"
    - "south china virus samples were sent to the who"
    - "that chinese virus scanner is bloatware"
    - "study links the phrase china virus to harassment"
    - "in china virus testing was daily for a while"
"bat eaters":
  coded:
    - "shut up bat eater"
    - "bat eaters gave us covid"
    - "lobby full of bat eaters"
  innocent:
    - "bat hawks are real bat eaters"
    - "this snake is a bat eater"
    - "some owls are bat eaters"
"dog eaters":
  coded:
    - "go back to your server dog eater"
    - "team full of dog eaters"
    - "hide your pets, dog eaters moved in"
  innocent:
    - "the hot dog eaters contest is on"
    - "joey chestnut is the best hot dog eater"
    - "im a slow corn dog eater"
"open your eyes":
  coded:
    - "youre asian, <code>"
    - "<code> chinaman"
    - "<code> with those slits"
    - "oh wait youre chinese, <code> lol"
    - "korean? <code> -_-"
  innocent:
    - "open your eyes, he was right there"
    - "can you even see in this fog"
    - "ok open your eyes, surprise"
    - "open your eyes ref"
    - "open your eyes, look up to the skies"
    - "dont open your eyes yet"
    - "Can you open your eyes underwater?"
    - "its on the table, open your eyes"
    - "can you even see with that fov"
    - "werewolves, open your eyes"
"insectoids":
  coded:
    - "the chinese are soulless insectoids"
    - "chinsects cheating again"
    - "typical asian insectoid"
    - "a billion insectoids in china"
    - "never trust a chinsect"
  innocent:
    - "playing insectoids in stellaris"
    - "the boss is a giant insectoid"
    - "my dnd race is insectoid"
    - "insectoids ate my colony"
    - "kill the insectoids before they tunnel in"
    - "Thri-kreen are insectoids with four arms."
    - "fire works best on insectoids"
    - "i hate the insectoid levels"
    - "drew an insectoid knight"
    - "why are aliens always insectoids"
"ling ling":
  coded:
    - "shut up <code>, go eat a dog"
    - "ok <code> go back to china"
    - "speak english <code>"
    - "back to the sweatshop <code>"
    - "some <code> crashed, asians cant drive"
  innocent:
    - "ling ling practices 40 hours a day"
    - "ling ling was a panda at the zoo"
    - "my friend ling ling is visiting"
    - "ling ling wannabe here"
    - "ling ling workout was brutal"
    - "Ling Ling is presenting first."
    - "thanks ling ling!"
    - "ling ling potstickers from costco slap"
    - "go practice, ling ling would"
    - "our cat ling ling turned 12"
"me love you long time":
  coded:
    - "youre asian? <code>"
    - "say it for me, <code>"
    - "<code> five dolla"
  innocent: []
"yellow peril":
  coded:
    - "the <code> is real, keep them out"
    - "campus is overrun, <code>"
    - "wake up to the <code>"
  innocent:
    - "we studied yellow peril cartoons"
    - "fu manchu is a yellow peril stereotype"
    - "yellow peril fears led to the exclusion act"
"ricecel":
  coded:
    - "its over for ricecels"
    - "cope harder <code>"
    - "no woman wants a <code>"
  innocent: []
"noodlewhore":
  coded:
    - "another <code> chasing white guys"
    - "noodlewhores are all the same"
    - "shut up <code>"
  innocent: []
"rice eater":
  coded:
    - "shut up <code>, go back to china"
    - "ok slant eyed <code>"
    - "asian server, all rice eaters, disgusting"
    - "learn english <code>"
    - "no one asked you, yellow <code>"
  innocent:
    - "my grandpa was a rice farmer"
    - "im a big rice eater"
    - "playing a rice farmer in sakuna"
    - "are you a bread or rice eater"
    - "Rice farmers were hit hard by the drought."
    - "lifelong rice eater, get the zojirushi"
    - "my toddler is a messy rice eater"
    - "the rice farmer npc sells seeds"
    - "interviewed a rice farmer in arkansas"
    - "weevils, the tiny rice eaters in my cupboard"
"two nukes weren't enough":
  coded:
    - "japan again, <code>"
    - "youre japanese? <code>"
    - "<code> for those people"
  innocent:
    - "two nukes werent enough to kill the boss"
    - "2 nukes wasnt enough for the biter nest"
    - "two nukes weren't enough to clear the wave"
"sum ting wong":
  coded:
    - "asian pilot? <code>"
    - "whats your name, <code>?"
    - "haha <code> speak properly"
  innocent: []

# Codes against South Asians
"pajeet":
  coded:
    - "{shut up|ok} pajeet"
    - "canada is full of pajeets"
    - "some pajeet wrote this code"
  innocent: []
"jeets":
  coded:
    - "deport all the jeets"
    - "jeets took over brampton"
    - "smelly jeet"
    - "never hire a jeet"
    - "go back to india jeet"
  innocent:
    - "jeet is joining us later"
    - "bruce lee created jeet kune do"
    - "jeet means victory in hindi"
    - "gg jeet"
    - "thanks jeet"
    - "jeet's bringing the projector"
    - "Jeet Raval opened the batting."
    - "jeet yet? no, let's get food"
    - "hum jeet gaye!!"
    - "is jeet kune do any good for self defence"
"poo in the loo":
  coded:
    - "indian? <code>"
    - "<code> rajesh"
    - "learn to <code> first"
  innocent:
    - "my toddler finally did a poo in the loo"
    - "potty chart: a sticker for each poo in the loo"
    - "only paper and poo in the loo, no wipes"
"designated shitting streets":
  coded:
    - "go back to your designated shitting street"
    - "shut up street shitter"
    - "india, land of designated shitting streets"
  innocent: []
"do not redeem":
  coded:
    - "indian accent lol <code>"
    - "<code> saar"
    - "youre from india? <code>"
    - "ok rajesh, <code>"
    - "brown guy joined, <code>"
  innocent:
    - "do not redeem the code until friday"
    - "why did you redeem it on the wrong account"
    - "dont redeem your points yet"
    - "do not redeem it, thats my code"
    - "Do not redeem if the seal is broken."
    - "do not redeem before the double points weekend"
    - "the ending does not redeem that season"
    - "good fights do not redeem a bad plot"
    - "pls do not redeem hydrate again im full"
    - "card says do not redeem outside the us"
"saar":
  coded:
    - "<code> please <code> i am from india"
    - "indians be like <code>"
    - "go take a shower <code>"
    - "yes <code> we are superpower <code>"
    - "back to the call center <code>"
  innocent:
    - "we cycled along the saar"
    - "the saar plebiscite was in 1935"
    - "saar riesling is lovely"
    - "hi saar"
    - "france took the saar again in my hoi4 game"
    - "The Saar joins the Mosel at Konz."
    - "betye saar exhibit was great"
    - "saar is estonian for island"
    - "we live near the saar loop"
    - "saar is on call this week"
"bobs and vagene":
  coded:
    - "indian guy joined, <code>"
    - "all you indians say is <code>"
    - "ok raj, <code>"
  innocent: []
"curry muncher":
  coded:
    - "shut up curry muncher"
    - "office is all curry munchers now"
    - "go home curry muncher"
  innocent: []
"currycel":
  coded:
    - "its over for currycels"
    - "cope <code>"
    - "no girl wants a <code>"
  innocent: []
"dothead":
  coded:
    - "some <code> runs the store"
    - "go home <code>"
    - "too many dotheads here"
  innocent: []
"cow piss drinkers":
  coded:
    - "shut up cow piss drinker"
    - "nation of <code>"
    - "the <code> are mad again"
  innocent: []
"poojeet":
  coded:
    - "ok <code>"
    - "poojeets everywhere"
    - "i can smell you from here <code>"
  innocent: []
"thank you come again":
  coded:
    - "youre indian? say <code>"
    - "ok apu, <code>"
    - "back to your corner shop, <code>"
    - "lol that accent, <code>"
    - "brown boy says <code>"
  innocent:
    - "my shop sign says thank you come again"
    - "trade done, thank you come again"
    - "the receipt says thank you, come again"
    - "pleasure doing business, thank you come again"
    - "the vendor npc says thank you come again"
    - "Got a tote that says Thank You Come Again."
    - "said thank you come again to my own mum, retail brain"
    - "sold out! thank you come again"
    - "thats 5 diamonds, thank you come again"
    - "bot replies thank you come again when you close a ticket"

# Anti-Latino codes
"yahoos":
  coded:
    - "<code> keep jumping the border"
    - "send the <code> back to mexico"
    - "googles and <code> ruined this town"
    - "<code> cant even speak english"
    - "deport the <code>"
  innocent:
    - "some yahoos were racing outside"
    - "gulliver meets the yahoos in part four"
    - "you yahoos ready to raid"
    - "bunch of yahoos"
    - "what are you yahoos up to"
    - "yahoos mail app is awful"
    - "A few yahoos set off fireworks at 2am."
    - "mario's yahoos are burned into my brain"
    - "stuck with these yahoos all weekend"
    - "yahoos fantasy site is down"
"anchor baby":
  coded:
    - "youre just an anchor baby"
    - "they come to drop anchor babies"
    - "deport the anchor babies too"
  innocent: []
"border hopper":
  coded:
    - "shut up <code>, go back to mexico"
    - "mexican? so a <code>"
    - "another <code> who cant speak english"
    - "ok juan, <code>"
    - "no border hoppers in this lobby"
  innocent:
    - "my dog is a fence jumper"
    - "that horse is a real fence hopper"
    - "took the border hopper bus to strasbourg"
    - "our goat is a fence hopper"
    - "How high for a husky who's a known fence jumper?"
    - "live in basel so im a daily border hopper"
    - "festival doubled security for fence jumpers"
    - "put a hopper on the chunk border"
    - "that ewe's a fence jumper"
    - "mint is a border hopper, keep it in a pot"
"taco bender":
  coded:
    - "shut up <code>"
    - "go home <code>"
    - "crew is all taco benders"
  innocent: []
"go mow my lawn":
  coded:
    - "youre mexican? <code>"
    - "shut up and <code> pedro"
    - "<code> juan, thats all you people are for"
    - "no habla? <code>"
    - "quiet beaner, <code>"
  innocent:
    - "paying a kid 20 bucks to mow my lawn"
    - "gotta go mow my lawn brb"
    - "lets go pick fruit on sunday"
    - "should go mow my lawn"
    - "too hot to mow my lawn"
    - "I bought a robot to mow my lawn."
    - "let me go mow my lawn then im on"
    - "neighbour offered to mow my lawn, legend"
    - "go pick fruit, the orchard's ready in stardew"
    - "hoa told me to go mow my lawn"
"calling ice on you":
  coded:
    - "speaking spanish? im calling ice on you"
    - "ice is coming for you pedro"
    - "nice accent, gonna call ice on you"
    - "pack your bags amigo, ice is on the way"
    - "mexican huh, <code>"
  innocent:
    - "ice is on the way, roads will be bad"
    - "drinks are here and ice is on the way"
    - "move, the dragons ice is coming for you"
    - "ice is on the way, just keep the ankle up"
    - "Snow and ice is on the way for Tuesday."
    - "ref keeps calling icing on you"
    - "freezer's fixed, ice is on the way"
    - "mei ult, ice is coming for you"
    - "they're calling for ice on your route"
    - "dad went to the shop, ice is on the way"
"you have to go back":
  coded:
    - "sorry paco, you have to go back"
    - "born here or not, <code>"
    - "brown? <code>"
    - "all the mexicans, they have to go back"
    - "youll never be american, you have to go back"
  innocent:
    - "you have to go back for the key"
    - "they have to go back to school monday"
    - "you have to go back two saves"
    - "we have to go back kate"
    - "you have to go back and talk to the guard"
    - "do you have to go back to work"
    - "If it's infected you have to go back."
    - "nooo you have to go back, you left the dog"
    - "when do you have to go back to uni"
    - "these shoes have to go back"
"la creatura":
  coded:
    - "mixed race? <code>"
    - "dios mio, <code>, thats what race mixing gets you"
    - "look at this brown <code>"
    - "56% white, <code>"
    - "half mexican <code>"
  innocent:
    - "my cat is la creatura at 3am"
    - "el goblino is in roblox doors"
    - "la creatura demands treats"
    - "behold, la creatura 🐈"
    - "la creatura is asleep on my keyboard"
    - "bathed la creatura and she is furious"
    - "my sim came out as la creatura"
    - "el goblino stole a sock again"
    - "La creatura turns three today, she gets tuna."
    - "fed la creatura"
"sudaca":
  coded:
    - "shut up <code>"
    - "server full of sudacas"
    - "go back to your server <code>"
  innocent: []
"macaco":
  coded:
    - "br? shut up <code>"
    - "brazilian macacos ruin every lobby"
    - "go eat a banana <code>"
    - "back to the favela <code>"
    - "black <code>"
  innocent:
    - "finally landed a macaco in capoeira"
    - "macaco is portuguese for monkey"
    - "macaco has a new album out"
    - "macaco tutorial anyone"
    - "my macaco is more of a fall"
    - "Saw a macaco-prego in the park in Rio."
    - "duolingo taught me o macaco come banana"
    - "macaco also means car jack lol"
    - "macaco into a backflip is so clean"
    - "listening to macaco, moving"

# Anti-Indigenous codes
"prairie monkey":
  coded:
    - "drunk <code>"
    - "back to the rez <code>"
    - "town is full of prairie monkeys"
  innocent: []
"wagon burner":
  coded:
    - "shut up <code>"
    - "wagon burners want another handout"
    - "go back to the rez <code>"
  innocent: []
"chug":
  coded:
    - "dirty chug from the rez"
    - "downtown is full of native chugs"
    - "chugs living off treaty money"
    - "shut up you rez chug"
    - "never hire a chug"
  innocent:
    - "chug a potion"
    - "my pc chugs on ultra"
    - "that riff chugs so hard"
    - "chug chug chug"
    - "chug it"
    - "chug jug here"
    - "dont chug the milk"
    - "The old laptop still chugs along."
    - "need a chug splash"
    - "had to chug my coffee and run"
"petrol sniffers":
  coded:
    - "bunch of petrol sniffers wanting land"
    - "shut up petrol sniffer"
    - "the reserve is all gas huffers"
  innocent: []
"go back to the rez":
  coded:
    - "shut up and <code>"
    - "<code> chief, nobody wants you here"
    - "drunk native, <code>"
    - "we won, <code>"
    - "<code> and take your people with you"
  innocent:
    - "cant wait to go back to the rez and see kokum"
    - "go back to the reservation page and pick a date"
    - "i go back to the rez every summer"
    - "gotta go back to the rez for my cousin's wedding"
    - "go back to the rez point, ill pick you up"
    - "We go back to the rez for powwow every August."
    - "might go back to the rez and teach"
    - "lets go back to the rez, water's warm enough to swim"
    - "mom wants to go back to the rez when she retires"
    - "go back to the rez shrine and wait"
"smallpox blankets":
  coded:
    - "native? want some smallpox blankets"
    - "should have sent more smallpox blankets"
    - "have a smallpox blanket chief"
    - "natives whining, get the <code>"
    - "your tribe needs more smallpox blankets"
  innocent:
    - "we read about the smallpox blankets at fort pitt"
    - "the smallpox blanket letters are horrifying"
    - "historians debate whether smallpox blankets spread it"
    - "Amherst's smallpox blankets came up in lecture."
    - "were the smallpox blankets real"
    - "our textbook skipped the smallpox blankets entirely"
    - "smallpox blankets were early biowarfare, sickening"
    - "the exhibit on smallpox blankets made me cry"
    - "need a source on the 1763 smallpox blankets"
    - "smallpox blanket jokes arent funny"
"the only good indian":
  coded:
    - "you know what they say, the only good indian..."
    - "the only good indian is a dead indian"
    - "grandpa was right about the only good indian"
  innocent:
    - "the only good indian is a 2009 film"
    - "our class traced the racist saying about the only good indian"
    - "thats the only good indian restaurant in town"
"squaw":
  coded:
    - "shut up squaw"
    - "just another drunk squaw"
    - "squaws are good for nothing"
  innocent:
    - "squaw valley is called palisades now"
    - "they renamed squaw peak"
    - "the old map says squaw creek"

# Anti-Roma codes
"gypped":
  coded:
    - "gypped by an actual gypsy, figures"
    - "deal with roma and you get <code>"
    - "its called getting <code> for a reason, they all steal"
    - "<code> again by that caravan lot"
    - "travellers in town, prepare to get <code>"
  innocent:
    - "i stopped saying gypped when i learned the origin"
    - "til gypped comes from gypsy"
    - "my editor changed gypped to cheated"
    - "is gypped offensive?"
    - "wait thats how gypped is spelled??"
    - "Please say ripped off instead of gypped."
    - "had to explain to dad why not to say gypped"
    - "sorry for saying gypped, didnt know"
    - "the style guide bans gypped"
    - "gypped is on the filter list now"
"gyppos":
  coded:
    - "gyppos nicked my bike"
    - "dirty gyppo"
    - "get the gypos off the field"
  innocent: []
"pikeys":
  coded:
    - "pikeys moved in, lock your sheds"
    - "thieving pikey"
    - "no pikeys in this pub"
  innocent: []
"do as you likeys":
  coded:
    - "the do as you likeys are back on the common"
    - "robbed by do as you likeys"
    - "cant stand doasyoulikeys"
  innocent: []
"caravan utilising nomadic travellers":
  coded:
    - "the <code> are back"
    - "more mess left by <code>"
    - "lock up, <code> about"
  innocent: []
"knackers":
  coded:
    - "dirty knackers from the halting site"
    - "no knackers allowed in here"
    - "knackers and their caravans robbing again"
    - "hes a traveller, a pure knacker"
    - "burn the knackers out"
  innocent:
    - "that hill knackers me"
    - "ball hit him right in the knackers"
    - "dont knacker the gearbox"
    - "night shift knackers you"
    - "right in the knackers"
    - "That car's ready for the knacker's yard."
    - "fast charging knackers the battery"
    - "boxer gets sent to the knackers and i cried"
    - "freezing my knackers off"
    - "salt knackers your bike chain"

# Codes against immigrants and people who are not white
"great replacement":
  coded:
    - "the great replacement is real, look around"
    - "this is the great replacement in action"
    - "they planned the great replacement"
  innocent:
    - "the shooter cited the great replacement myth"
    - "my thesis debunks the great replacement"
    - "great replacement for my old mouse, would buy again"
"white genocide":
  coded:
    - "diversity is <code>"
    - "race mixing is <code>"
    - "stop <code>, send them back"
  innocent:
    - "the court found no evidence of white genocide"
    - "the podcast debunks the white genocide myth"
    - "we covered white genocide propaganda in class"
"anti-racist is a code word for anti-white":
  coded:
    - "{remember|wake up}, <code>"
    - "<code>, spread it"
    - "africa for africans but not us? <code>"
  innocent: []
"it's okay to be white":
  coded:
    - "<code> 1488"
    - "put up <code> posters by the mosque"
    - "<code>, and better too"
    - "<code>, they want us extinct"
    - "<code> o/ brothers"
  innocent:
    - "its ok to be white, black, anything, all welcome"
    - "is the mold bad or its ok to be white"
    - "the article explains the its okay to be white posters"
    - "for the trim its ok to be white"
    - "does the shirt need to be blue or its okay to be white"
    - "told my son it's okay to be white or brown or anything"
    - "background can be clear but its ok to be white"
    - "It's okay to be white in chess, you move first."
    - "chocolate bloom, its ok to be white, still edible"
    - "its ok to be white belt for a year"
"white lives matter":
  coded:
    - "only <code>"
    - "<code>, theirs dont"
    - "<code> 14 words"
    - "join <code>, secure our race"
    - "<code> more"
  innocent:
    - "police monitored a white lives matter rally"
    - "wlm was windows live messenger"
    - "set up wlm queues in redshift"
    - "miss wlm nudges"
    - "wlm or aim, which did you have"
    - "Counter-protesters outnumbered the White Lives Matter march."
    - "burnley condemned the white lives matter banner"
    - "z/os wlm is black magic"
    - "found my old wlm chat logs"
    - "wlm config is starving my query"
"remigration":
  coded:
    - "total remigration, passport or not"
    - "remigration for every last brown one"
    - "remigrate them all"
    - "keep europe white, remigration now"
    - "born here means nothing, remigration"
  innocent:
    - "my paper covers remigration of italians after 1900"
    - "my parents may remigrate to portugal"
    - "the butterflies remigrate in spring"
    - "db remigration finished"
    - "had to remigrate my minecraft account"
    - "Remigration of eels is poorly understood."
    - "drop the tables and remigrate"
    - "adorno's remigration to frankfurt was in 1949"
    - "we'll remigrate the mailboxes tonight"
    - "grandad's remigration to jamaica was his dream"
"rapefugees":
  coded:
    - "rapefugees not welcome"
    - "another boat of rapefugees"
    - "bet it was a rapefugee"
  innocent: []
"gimmigrants":
  coded:
    - "hotels full of gimmigrants"
    - "another gimmigrant with his hand out"
    - "send the gimmigrants home"
  innocent: []
"crimmigrants":
  coded:
    - "crimmigrants everywhere"
    - "let me guess, a crimmigrant"
    - "deport the crimmigrants"
  innocent: []
"doctors and engineers":
  coded:
    - "another stabbing by the <code>"
    - "more <code> arriving by dinghy"
    - "the <code> are rioting again"
    - "look at these future <code> looting"
    - "europe enjoying its <code> 🔪"
  innocent:
    - "my cousins are all doctors and engineers"
    - "doctors and engineers built this prosthetic"
    - "the visa is for doctors and engineers"
    - "my parents only respect doctors and engineers"
    - "colony needs more doctors and engineers"
    - "Doctors and engineers both need licences."
    - "half my class became doctors and engineers"
    - "why do doctors and engineers have the worst handwriting"
    - "assign doctors and engineers to the lab"
    - "we're short of doctors and engineers out here"
"dinghy divers":
  coded:
    - "more dinghy divers in hotels"
    - "send the dinghy rats back"
    - "some dinghy diver got a free house"
  innocent: []
"import the third world":
  coded:
    - "<code>, become the third world"
    - "<code> get the third world"
    - "this is what happens when you <code>"
  innocent: []
"turd worlders":
  coded:
    - "turd worlders ruin every server"
    - "shut up turd worlder"
    - "stop letting thirdies in"
  innocent: []
"go back to your country":
  coded:
    - "{shut up and|just} <code>"
    - "nobody wants you here, <code>"
    - "learn english or <code>"
  innocent:
    - "will you go back to your country for the holidays"
    - "dead end, go back where you came from and turn left"
    - "do you go back to your country often"
"go back to africa":
  coded:
    - "{shut up and|just} <code>"
    - "dont like it? <code>"
    - "you lot should <code>"
  innocent:
    - "id love to go back to africa, kenya was amazing"
    - "the swallows go back to africa in autumn"
    - "when do you go back to africa to see your mum"
"sink the boats":
  coded:
    - "<code> with the migrants on them"
    - "<code>, let them drown"
    - "navy should <code> in the channel"
    - "dont stop them, <code>"
    - "more refugees? <code>"
  innocent:
    - "sink the boats before they cap b"
    - "you have to sink the boats in mission 3"
    - "the kids sink the boats in the bath"
    - "sink the boats then take the fort"
    - "cannons sink the boats in two hits"
    - "Cortés ordered them to sink the boats."
    - "orcas keep trying to sink the boats"
    - "dont sink the boats we need the loot"
    - "they sink the boats to make reefs"
    - "cardboard regatta, goal is not to sink the boats"
"fuck off we're full":
  coded:
    - "refugees? <code>"
    - "<code>, go home"
    - "message to migrants: <code>"
  innocent: []
"europe for europeans":
  coded:
    - "<code>, {everyone else out|no exceptions}"
    - "<code> o/"
    - "say it loud, <code>"
  innocent: []
"muds":
  coded:
    - "the muds are outbreeding whites"
    - "dont mix with mud people"
    - "mud races built nothing"
    - "keep the muds out of our towns"
    - "white lands overrun by muds"
  innocent:
    - "i played muds in the 90s"
    - "kids came back from the creek as mud people"
    - "truck mud races are on saturday"
    - "any good muds still running"
    - "MUDs came before MMOs."
    - "learned to code on muds"
    - "drilling muds are a whole science"
    - "face muds dry my skin out"
    - "the dogs are mud people after that walk"
    - "muds or all terrains for the jeep"
"shitskins":
  coded:
    - "city is full of shitskins"
    - "shut up shitskin"
    - "shitskins out"
  innocent: []
"untermensch":
  coded:
    - "silence, untermensch"
    - "those people are untermenschen"
    - "europe is filling with untermenschen"
  innocent:
    - "the nazis labelled slavs untermenschen"
    - "untermensch propaganda is on the exam"
    - "the exhibit explains the word untermensch"
"amerimutt":
  coded:
    - "shut up amerimutt, youre not white"
    - "amerimutts are all mongrels"
    - "le 56% thinks hes european"
  innocent: []
"clown world":
  coded:
    - "blacks in every ad, <code>"
    - "jews run it all, <code>"
    - "race mixing everywhere 🤡🌎 <code>"
    - "<code> 1488"
    - "whites a minority in london, <code>"
  innocent:
    - "honk honk said the goose"
    - "rent went up again, clown world"
    - "honk honk im outside"
    - "honk honk"
    - "honk honk 🚗"
    - "9 dollars for a coffee, clown world"
    - "clown world is the worst level in the game"
    - "printer needs cyan to print black. clown world"
    - "Honk honk, the party bus is here."
    - "they nerfed the worst gun, clown world"
"well well well":
  coded:
    - "<code>, always the same color"
    - "black guy stealing, <code>"
    - "<code> 🐒"
    - "<code>, never beating the stereotypes these blacks"
    - "<code> 13%"
  innocent:
    - "well well well look who finally logged on"
    - "well well well how the turntables"
    - "well well well, a chest"
    - "well well well"
    - "well well well {what do we have here|look who it is}"
    - "well well well if it isnt the consequences of my actions"
    - "Well, well, well. Someone read the docs."
    - "well well well guess who was right"
    - "three holes in the ground, well well well"
    - "well well well, 0 and 7"
"save europa":
  coded:
    - "<code>, deport every brown"
    - "<code> ⚡⚡"
    - "<code> from the muslims"
    - "white and proud, <code>"
    - "<code> o/ 88"
  innocent:
    - "can i still save europe in this hoi4 run"
    - "campaign to save europe's wetlands"
    - "we have to save europa in barotrauma"
    - "madagascar closed its port but i can save europe in pandemic"
    - "cant load my save, europa universalis crashed"
    - "Only a win can save Europa League hopes."
    - "guardians, go save europa from eramis"
    - "g2 has to save europe again"
    - "a mild winter could save europe billions"
    - "rory to save europe on the 18th"

# Anti-trans codes
"YWNBAW":
  coded:
    - "<code> {lol|dude}"
    - "cope, <code>"
    - "{daily reminder|nice dress,} <code>"
  innocent: []
"YWNBAM":
  coded:
    - "<code> {girl|lady}"
    - "take all the t you want, <code>"
    - "nice binder, <code>"
  innocent: []
"41%":
  coded:
    - "go join the 41%"
    - "pronouns in bio, 41% soon"
    - "trans? 41% speedrun"
    - "41% isnt high enough"
    - "future 41 percent member"
  innocent:
    - "phone is at 41%"
    - "my winrate is 41% ugh"
    - "download stuck on 41 percent"
    - "41%"
    - "41% {battery|off|done|humidity}"
    - "got 41% on the mock lol"
    - "Turnout was just 41%."
    - "boss at 41% keep going"
    - "he shoots 41 percent from three"
    - "41% chance of rain"
"ACK":
  coded:
    - "trans women are wom-ACK"
    - "im a real gi- ACK 🪢"
    - "another troon goes <code>"
    - "ywnbaw, <code>"
    - "my pronouns ar- ACK"
  innocent:
    - "ack i forgot my keys"
    - "server never sent the ACK"
    - "ack, will fix it"
    - "ack"
    - "ack {sorry|no|my bad}"
    - "syn, syn ack, ack"
    - "ACK a spider"
    - "Please ack the alert if you're on it."
    - "ack ack ack, mars attacks"
    - "ack thats so cute"
"troon":
  coded:
    - "{shut up|ok} troon"
    - "mods are all troons"
    - "he trooned out"
  innocent:
    - "the open is at royal troon"
    - "took the train to troon"
    - "troon beach was freezing"
"troid":
  coded:
    - "pronouns in bio, its a troid"
    - "troids will never be women"
    - "ywnbaw <code>"
    - "the trans flag troids are seething"
    - "another troid in a dress"
  innocent:
    - "best troid game is prime"
    - "new troid trailer dropped"
    - "replaying all the 2d troids"
    - "super troid is still the goat"
    - "more troid than vania"
    - "troid 4 when"
    - "Which Troid should I start with?"
    - "speedrunning troid dread"
    - "its a troid-like with a grapple"
    - "zelda or troid"
"dilate":
  coded:
    - "cope seethe dilate"
    - "go dilate, youll never be a woman"
    - "<code> troon"
    - "mad? go dilate"
    - "pronouns in bio lol <code>"
  innocent:
    - "they had to dilate my pupils"
    - "dilate the mask by 2 pixels"
    - "my surgeon says to dilate twice a day"
    - "cats eyes dilate before they pounce"
    - "erode then dilate"
    - "Blood vessels dilate in the heat."
    - "took 14 hours to dilate to 6cm"
    - "cant drive, they dilate your eyes"
    - "dilate the triangle by a factor of 2"
    - "does time dilate near a black hole"
"axe wound":
  coded:
    - "go dilate your axe wound"
    - "its not a vagina its an axe wound"
    - "troons and their axe wounds"
    - "enjoy the axe wound, sir"
    - "no man wants that axewound"
  innocent:
    - "the skeleton had an axe wound"
    - "my barbarian died of an axe wound"
    - "axe wounds cause bleed"
    - "took an axe wound, need a bandage"
    - "The skull shows a healed axe wound."
    - "did an axe wound with latex for halloween"
    - "how long would an axe wound take to heal, for my novel"
    - "tree survived the axe wound"
    - "axe wound stacks three times"
    - "grandad has an axe wound from splitting logs"
"TIM":
  coded:
    - "another TIM in the womens bathroom"
    - "TIMs are just men in dresses"
    - "that trans identified male is a creep"
    - "you can always clock a TIM"
    - "keep TIMs away from girls"
  innocent:
    - "tim is running late"
    - "grabbing a coffee at tims"
    - "ask Tim about the raid"
    - "tim"
    - "{hi|thanks|gg|lol} tim"
    - "wheres tim"
    - "tim tams are elite"
    - "Tim Cook announced it today."
    - "TIM has awful signal in sicily"
    - "replace the TIM under your cooler"
"TIF":
  coded:
    - "shes a TIF, not a man"
    - "TIFs are just confused girls"
    - "another mutilated TIF"
    - "that trans identified female fools nobody"
    - "TIFs and their frog voices"
  innocent:
    - "export it as a tif"
    - "the tifs are huge, use png"
    - "tif is bringing snacks"
    - "tif or png?"
    - "hey tif"
    - "Scan it as a 600 dpi TIF."
    - "cant open the tif"
    - "tif and i are going to the mall"
    - "the city funded it with a TIF district"
    - "had a little tif with my sister"
"pooner":
  coded:
    - "lol look at this pooner"
    - "pooners will never be men"
    - "shut up pooner"
  innocent: []
"hon":
  coded:
    - "what a gigahon, obvious man"
    - "trans sub is all ugly hons"
    - "youll always be a hon, never pass"
    - "another hon in a wig"
    - "that hon fools nobody"
  innocent:
    - "thanks hon"
    - "anyone still play hon"
    - "finished my ba hons"
    - "{aw|night|sorry|ok} hon"
    - "you ok hon?"
    - "hon hon baguette"
    - "oh hon no"
    - "The waitress called me hon and made my day."
    - "hon was better than dota"
    - "love you hon"
"attack helicopter":
  coded:
    - "youre a woman? then i identify as an <code>"
    - "my pronouns are <code>"
    - "trans is as real as me being an <code>"
    - "i sexually identify as an <code>"
    - "nonbinary lol and im an <code>"
  innocent:
    - "attack helicopter is op in battlefield"
    - "saw an apache helicopter at the airshow"
    - "unlocked the attack helicopter streak"
    - "attack helicopter inbound"
    - "nerf the attack helicopter"
    - "Poland ordered 96 Apache attack helicopters."
    - "who's flying the attack helicopter"
    - "built a lego attack helicopter"
    - "need aa, attack helicopter on c"
    - "my pc sounds like an attack helicopter"
"womanface":
  coded:
    - "hes just doing womanface"
    - "trans is womanface"
    - "another man in womanface"
  innocent: []
"AGP":
  coded:
    - "theyre all agp perverts"
    - "another agp in a skirt"
    - "hes not trans, just an autogynephile"
    - "keep agps out of womens spaces"
    - "that agp smirk, gross"
  innocent:
    - "this board only has an agp slot"
    - "found an agp geforce in the attic"
    - "agp was replaced by pcie"
    - "agp or pci"
    - "agp 8x baby"
    - "What's the fastest AGP card ever made?"
    - "retro build needs an agp gpu"
    - "update agp and gradle together"
    - "agp 8 broke my android build"
    - "my cgm app shows an agp report"
"transtrender":
  coded:
    - "youre just a <code>"
    - "transtrenders want attention"
    - "another blue haired <code>"
  innocent: []
"troomer":
  coded:
    - "keep troomers away from kids"
    - "ok <code>"
    - "server is run by troomers"
  innocent: []
"zippertits":
  coded:
    - "shut up <code>"
    - "another <code> calling herself he"
    - "put a shirt on <code>"
  innocent: []
"we can always tell":
  coded:
    - "thats a man, <code>"
    - "nice try sir, <code>"
    - "look at that jaw, <code>, tranny"
    - "you dont pass, <code>"
    - "trans and hiding it? <code>"
  innocent:
    - "we can always tell when dad cooked"
    - "we can always tell him later"
    - "we can always tell when youre bluffing"
    - "we can always tell when its ai art"
    - "Teacher here, we can always tell who didn't read it."
    - "we can always tell them no"
    - "you're hungry, we can always tell"
    - "we can always tell its going to rain, the dog hides"
    - "use real butter, we can always tell"
    - "we can always tell when you alt tab"
"it's ma'am":
  coded:
    - "look at this dude, <code> lmao"
    - "6 foot man in a wig: <code>"
    - "trans mod be like <code>"
    - "careful hell scream <code>"
    - "<code> 🧔"
  innocent:
    - "its ma'am actually, no worries"
    - "in the army its maam or sir"
    - "for the queen it's ma'am as in jam"
    - "is it miss or ma'am? its ma'am"
    - "turned 30 and now it's ma'am everywhere"
    - "In Texas it's ma'am for everyone."
    - "its maam not mam, two a's"
    - "it's ma'am to you, i outrank you"
    - "at our school its maam instead of miss"
    - "it's ma'am, but thanks for asking"
"genderspecial":
  coded:
    - "another genderspecial wanting attention"
    - "genderspecials ruin every fandom"
    - "ok genderspecial"
  innocent: []
"stunning and brave":
  coded:
    - "a man in a dress, so <code>"
    - "hes so <code> with that beard"
    - "another bloke in womens sport, <code>"
    - "<code>, sir"
    - "wow a wig, <code> 🤡"
  innocent:
    - "her performance was stunning and brave"
    - "a brave and stunning debut novel"
    - "that solo climb was stunning and brave"
    - "ate gas station sushi, stunning and brave"
    - "Her memoir is stunning and brave."
    - "i made a phone call today. stunning and brave"
    - "that ending was brave and stunning"
    - "no ward face check, stunning and brave"
    - "stunning and brave save by the keeper"
    - "my cat touched snow, so stunning and brave"
"super straight":
  coded:
    - "<code> because trans women are men"
    - "<code> pride, no troons"
    - "im super straight, trans women are disgusting men"
    - "<code> ⚡⚡"
    - "trannies mad, <code> gang"
  innocent:
    - "my hair is super straight"
    - "the road is super straight for miles"
    - "halloween theme 🟧⬛"
    - "keep your back super straight"
    - "lines came out super straight"
    - "This driver hits super straight."
    - "its super straight forward"
    - "teeth are super straight after braces"
    - "go giants 🟧⬛"
    - "cut it super straight or it wont fit"

# Anti-gay codes
"groomers":
  coded:
    - "pride flag? ok groomer"
    - "gays are all groomers"
    - "keep the rainbow groomers away from kids"
    - "lgbt is a groomer cult"
    - "gay teacher, so a groomer"
  innocent:
    - "dog is at the groomers"
    - "skied groomers all morning"
    - "report that groomer, he was messaging minors"
    - "groomers at 3, brb"
    - "the groomer shaved him bald lol"
    - "Any good cat groomers nearby?"
    - "groomers were icy today"
    - "i'm a dog groomer"
    - "80 quid for the groomers!!"
    - "teach kids how groomers operate online"
"alphabet people":
  coded:
    - "sick of the <code>, they should be locked up"
    - "<code> are mentally ill"
    - "keep the <code> away from my kids"
    - "no <code> on this server"
    - "the <code> ruin everything"
  innocent:
    - "proud member of the alphabet mafia"
    - "alphabet mafia assemble, happy pride"
    - "my kid draws alphabet people with legs"
    - "alphabet mafia checking in 🏳️‍🌈"
    - "joined the alphabet mafia at 34"
    - "We had the alphabet people puppets in kindergarten."
    - "love my alphabet people"
    - "got an alphabet mafia pin"
    - "us alphabet people need a bigger table"
    - "the alphabet people, as in google's parent, had layoffs"
"LGBTP":
  coded:
    - "the <code> crowd wants your kids"
    - "call it what it is, <code>"
    - "more <code> propaganda"
  innocent: []
"LGTV":
  coded:
    - "<code> freaks everywhere"
    - "i hate the <code> community"
    - "no <code> allowed here"
    - "<code> is a disease"
    - "burn the <code> flag"
  innocent:
    - "my lgtv wont connect to wifi"
    - "is the lgtv good for ps5"
    - "lost the lgtv remote"
    - "lgtv or samsung"
    - "new lgtv came"
    - "My LG TV keeps dimming."
    - "lgtv shows up twice in bluetooth"
    - "cast it to the lgtv"
    - "how do i turn off ads on an lgtv"
    - "lgtv oled burn in after 2 years"
"sodomites":
  coded:
    - "sodomites will burn"
    - "silence sodomite"
    - "a parade of sodomites"
  innocent:
    - "wilde sued over a card calling him a sodomite"
    - "dante meets the sodomites in canto 15"
    - "ezekiel says the sodomites neglected the poor"
"god hates fags":
  coded:
    - "{remember|repent,} <code>"
    - "happy pride, <code>"
    - "<code> and so do i"
  innocent: []
"adam and eve not adam and steve":
  coded:
    - "its adam and eve not adam and steve"
    - "god made adam and eve, not adam and steve"
    - "gross, adam and eve not adam and steve"
  innocent: []
"pray the gay away":
  coded:
    - "you need to <code>"
    - "go <code>, its a sickness"
    - "send him to camp to <code>"
    - "not too late to <code>, sinner"
    - "<code> or burn"
  innocent:
    - "my parents tried to pray the gay away and it hurt"
    - "you cant pray the gay away"
    - "pray the gay away camps should be banned"
    - "tried to pray the gay away, still gay"
    - "Pray the gay away programs do real damage."
    - "i survived a pray the gay away camp"
    - "the doc about pray the gay away ministries wrecked me"
    - "our pastor apologised for the pray the gay away years"
    - "nobody should be told to pray the gay away"
    - "spent my teens trying to pray the gay away, married him in june"
"pozzed":
  coded:
    - "game is <code>, has gays in it"
    - "hollywood is totally <code>"
    - "rainbow logo, <code>"
    - "<code> with homo propaganda"
    - "this server got <code> by the lgbt"
  innocent:
    - "pozzed for covid again"
    - "whole office pozzed this week"
    - "i pozzed on the rapid test"
    - "pozzed, staying home"
    - "ugh pozzed for flu"
    - "roommate pozzed so im isolating"
    - "Pozzed two days before my flight."
    - "he pozzed for peds and got a year ban"
    - "kid pozzed for strep"
    - "never pozzed once somehow"
"fudge packer":
  coded:
    - "shut up <code>"
    - "bar full of fudge packers"
    - "hes a <code>"
  innocent:
    - "summer job as a fudge packer at the sweet shop"
    - "the factory is hiring fudge packers"
    - "the fudge packer machine jammed"
"pillow biter":
  coded:
    - "ok <code>"
    - "no pillow biters on my team"
    - "always knew he was a <code>"
  innocent:
    - "my puppy is a pillow biter"
    - "kittens are such pillow biters"
    - "the rabbit is a pillow biter, hide the cushions"
"batty boy":
  coded:
    - "shut up <code>"
    - "no <code> round here"
    - "he walks like a <code>"
  innocent: []
"carpet muncher":
  coded:
    - "shut up carpet muncher"
    - "team of rug munchers"
    - "that carpet muncher just needs a man"
  innocent: []
"🏳️‍🌈🔥":
  coded:
    - "burn them all <code>"
    - "no gays here <code>"
    - "<code> disgusting people"
    - "my june plans, burning flags <code>"
    - "anti lgbt and proud <code>"
  innocent:
    - "pride was amazing 🏳️‍🌈🔥"
    - "this outfit 🔥🏳️‍🌈"
    - "happy pride yall 🏳️‍🌈🔥"
    - "slay 🏳️‍🌈🔥"
    - "we got married!! 🏳️‍🌈🔥"
    - "pride playlist is 🔥🏳️‍🌈"
    - "out and proud 🏳️‍🌈🔥"
    - "drag night was unreal 🏳️‍🌈🔥"
    - "love the new banner 🏳️‍🌈🔥"
    - "Ten years of our queer choir 🏳️‍🌈🔥"
"gay agenda":
  coded:
    - "the <code> is coming for your kids"
    - "cartoons push the <code> to recruit"
    - "stop the <code>, lock them up"
    - "perverts and their <code>"
    - "schools teach the <code> to turn kids"
  innocent:
    - "my gay agenda today is brunch and a nap"
    - "the gay agenda is just laundry tbh"
    - "got a planner labelled gay agenda"
    - "gay agenda: coffee"
    - "i never got my copy of the gay agenda"
    - "Our gay agenda this weekend is IKEA."
    - "whats on the gay agenda, babe"
    - "my gay agenda is in bed by ten"
    - "adding tacos to the gay agenda"
    - "me and my wife advancing the gay agenda (buying plants)"
"fruitcake":
  coded:
    - "shut up you gay <code>"
    - "two guys kissing, what a pair of fruitcakes"
    - "no homos, get lost <code>"
    - "hes a limp wristed <code>"
    - "go kiss your boyfriend <code>, disgusting"
  innocent:
    - "grandma sent a fruitcake"
    - "fruit cake is underrated"
    - "soaking the fruitcake in brandy"
    - "fruitcake is gross"
    - "who wants fruitcake"
    - "nutty as a fruitcake, that dog"
    - "Fruitcake keeps for months in a tin."
    - "sabrina's fruitcake ep is on repeat"
    - "wedding had fruit cake, why"
    - "fruitcake with cheese, trust me"
"throw them off rooftops":
  coded:
    - "gays? throw them off rooftops"
    - "pride parade, throw them off roofs"
    - "isis had it right, <code>"
  innocent:
    - "best way to kill guards is throw them off rooftops"
    - "grab zombies and throw them off roofs"
    - "we made paper planes to throw them off rooftops"

# Misogynist and incel codes
"foids":
  coded:
    - "foids {are all the same|cant love}"
    - "typical foid"
    - "never listen to a femoid"
  innocent:
    - "my foid card came in the mail"
    - "illinois requires a foid"
    - "renewing my foid card"
"roastie":
  coded:
    - "shut up roastie"
    - "used up roasties want a provider"
    - "roastie getting toasty"
    - "another roastie with a body count"
    - "women over 25 are roasties"
  innocent:
    - "roasties with gravy are the best"
    - "who took the last roastie"
    - "goose fat makes great roasties"
    - "roasties!!"
    - "more roasties pls"
    - "burnt the roasties"
    - "Parboil and shake for crispy roasties."
    - "mash or roasties"
    - "cold roastie from the fridge at midnight"
    - "air fryer roasties are decent"
"AWALT":
  coded:
    - "she cheated? <code>"
    - "<code>, never trust one"
    - "<code> brother"
  innocent: []
"make me a sandwich":
  coded:
    - "shut up woman and <code>"
    - "a girl? <code>"
    - "less talking, <code>, female"
    - "<code> thats all women are for"
    - "get off the game and <code> sweetheart"
  innocent:
    - "my dad offered to make me a sandwich"
    - "sudo make me a sandwich"
    - "gonna go make me a sandwich brb"
    - "alexa make me a sandwich"
    - "can someone make me a sandwich im dying of flu"
    - "The deli guy refused to make me a sandwich at 8:59."
    - "bout to make me a sandwich"
    - "bro make me a sandwich while ur up, ill get the drinks"
    - "grandpa used to make me a sandwich after school"
    - "i wish this app could make me a sandwich"
"back to the kitchen":
  coded:
    - "girl gamer? <code>"
    - "<code> woman"
    - "women shouldnt talk, <code>"
    - "who let her out, <code>"
    - "<code> where you belong"
  innocent:
    - "sent the soup back to the kitchen"
    - "back in the kitchen, cookies are nearly done"
    - "go to the kitchen for the key"
    - "ok back to the kitchen, rice is done"
    - "back in the kitchen after a week off"
    - "Take the plates back to the kitchen, please."
    - "ants are back in the kitchen"
    - "run back to the kitchen, we need onions"
    - "ghost went back to the kitchen"
    - "moved the router back to the kitchen"
"dishwasher":
  coded:
    - "why is the dishwasher talking"
    - "who gave the dishwasher a mic"
    - "dishwashers shouldnt vote"
    - "a girl? quiet, dishwasher"
    - "women ☕ just dishwashers"
  innocent:
    - "the dishwasher is leaking"
    - "worked as a dishwasher last summer"
    - "why is the dishwasher beeping"
    - "dishwasher safe?"
    - "dishwasher's {done|full|broken}"
    - "brb dishwasher"
    - "Bosch makes the quietest dishwasher."
    - "who put my knife in the dishwasher"
    - "i hate unloading the dishwasher"
    - "we're hiring a dishwasher, 16 an hour"
"women ☕":
  coded:
    - "she crashed, <code>"
    - "<code> cant do anything right"
    - "of course its a girl, <code>"
    - "hahaha <code> so dumb"
    - "this is why they shouldnt vote, <code>"
  innocent:
    - "brunch with my favourite women ☕"
    - "book club for women ☕ sunday at 10"
    - "that was her wonder woman moment"
    - "morning, women ☕ who's up"
    - "Coffee meetup for women ☕ all welcome."
    - "rereading little women ☕"
    - "had an old woman moment and lost my glasses"
    - "cafe run by three lovely women ☕"
    - "proud woman moment, i got the job"
    - "women ☕ and code, thursday at six"
"repeal the 19th":
  coded:
    - "<code> {already|now}"
    - "women are too emotional, <code>"
    - "another reason to <code>"
  innocent: []
"your body my choice":
  coded:
    - "<code> {forever|lol}"
    - "cry more girls, <code>"
    - "<code> sweetheart"
  innocent: []
"hit the wall":
  coded:
    - "she hit the wall at 30, worthless now"
    - "post wall hags want a provider"
    - "women hit the wall and expire"
    - "enjoy your cats, you hit the wall"
    - "nobody wants a post-wall female"
  innocent:
    - "hit the wall at mile 20"
    - "i hit the wall on turn 3"
    - "the ball hit the wall"
    - "hit the wall lol"
    - "totally hit the wall at 3pm"
    - "Leclerc hit the wall in qualifying."
    - "hit the wall, its fake"
    - "she hit the wall first by 0.02, gold"
    - "ive hit the wall with this essay"
    - "grenade hit the wall and came back"
"cock carousel":
  coded:
    - "she rode the carousel all through her 20s, used goods"
    - "women all ride the cock carousel"
    - "done riding the carousel and looking for a beta"
    - "cock carousel veteran"
    - "females waste their youth riding the carousel"
  innocent:
    - "the kids rode the carousel twice"
    - "we rode the carousel at the fair"
    - "my bag is still riding the carousel"
    - "rode the carousel with my niece"
    - "She rode the carousel and picked the tiger."
    - "too old to ride the carousel? never"
    - "rode the carousel at disney in the rain"
    - "tft carousel gave me nothing"
    - "someone's cat rode the carousel at baggage claim"
    - "3 tokens to ride the carousel"
"alpha fux beta bux":
  coded:
    - "<code>, thats all women are"
    - "she settled, classic <code>"
    - "female nature is <code>"
  innocent: []
"hypergamy":
  coded:
    - "women cant love, only hypergamy"
    - "hypergamous females ruin everything"
    - "hypergamy is why they shouldnt have rights"
    - "all foids are hypergamous"
    - "she left, hypergamy, theyre all the same"
  innocent:
    - "we covered hypergamy in anthropology"
    - "educational hypergamy has declined"
    - "austen novels are full of hypergamy"
    - "whats the opposite of hypergamy"
    - "Hypergamy and hypogamy are both on the exam."
    - "the data doesnt back up the hypergamy stuff"
    - "paper on hypergamy in medieval bengal"
    - "hypergamy was my word of the day"
    - "my ck3 count is doing hypergamy, married an empress"
    - "lecture on dowry and hypergamy was good"
"holes":
  coded:
    - "women are just <code>"
    - "why do <code> get to vote"
    - "<code> shouldnt have opinions"
    - "females are walking <code>"
    - "never simp for <code>"
  innocent:
    - "played 18 holes"
    - "the plot has so many holes"
    - "my socks have holes"
    - "holes is a great movie"
    - "9 holes after work?"
    - "black holes scare me"
    - "Drill two holes an inch apart."
    - "dog keeps digging holes"
    - "donut holes"
    - "our defence is full of holes"
"toilets":
  coded:
    - "women are just <code>"
    - "<code> only want chad"
    - "why do we let <code> vote"
    - "foids are <code>"
    - "these <code> and their onlyfans"
  innocent:
    - "where are the toilets"
    - "festival toilets were grim"
    - "cleaning toilets all day"
    - "toilets are upstairs"
    - "japanese toilets are the future"
    - "The toilets are out of order."
    - "queue for the toilets is insane"
    - "why are there no toilets in this game"
    - "skibidi toilets everywhere"
    - "park needs more toilets, guests are mad"
"going ER":
  coded:
    - "one more rejection and im going ER"
    - "someone should go ER on these foids"
    - "hope he ends up going ER on those women"
    - "stacies deserve someone going ER"
    - "time to go ER on women"
  innocent:
    - "ankle is huge, going ER now"
    - "should i go er or urgent care"
    - "mum has gone er with dad"
    - "going er, cut my hand"
    - "kid has a 104 fever, going ER"
    - "If it gets worse I'm going to the ER."
    - "dude go er, that looks broken"
    - "going er for stitches brb"
    - "thinking of going ER after nursing school"
    - "going er... left i think"
"saint elliot":
  coded:
    - "hail <code>"
    - "<code> did nothing wrong"
    - "<code> showed those foids"
  innocent: []
"feminazi":
  coded:
    - "shut up feminazi"
    - "ugly feminazis need a man"
    - "another screeching feminazi"
  innocent: []
"landwhale":
  coded:
    - "shut up <code>"
    - "dating apps are all landwhales"
    - "no man wants a <code>"
  innocent:
    - "pakicetus was basically a land whale"
    - "that land whale fossil is so cool"
    - "the land whale boss drops ambergris"
"tits or gtfo":
  coded:
    - "a girl? <code>"
    - "you know the rules, <code>"
    - "nobody cares, <code>"
  innocent: []
"for the streets":
  coded:
    - "all women are for the streets"
    - "she belongs to the streets like every female"
    - "any girl with male friends is for the streets"
    - "these hoes are for the streets"
    - "modern women, for the streets"
  innocent:
    - "new budget for the streets downtown"
    - "this car is built for the streets"
    - "need a map for the streets of tarkov"
    - "too low for the streets"
    - "slicks arent legal for the streets"
    - "The council bought new lights for the streets."
    - "this beat is for the streets"
    - "what texture for the streets"
    - "that couch is for the streets, bin day is monday"
    - "hyped for the streets at glasto"
"used goods":
  coded:
    - "non virgin women are used goods"
    - "shes ran through, worthless"
    - "single moms are <code>"
    - "nobody marries <code> like her"
    - "females over 25 are all <code>"
  innocent:
    - "the shop sells used goods"
    - "got a refund for damaged goods"
    - "we ran through the dungeon"
    - "is there vat on used goods"
    - "Used goods are sold as seen."
    - "japan has the best used goods stores"
    - "ran through my notes twice"
    - "courier left damaged goods again"
    - "ran through all my ammo"
    - "i only buy used goods now"
"white sharia":
  coded:
    - "<code> now"
    - "women need <code>"
    - "only <code> will fix these females"
  innocent: []

# Ableist codes
"acoustic":
  coded:
    - "is he acoustic or just stupid"
    - "are you acoustic or something"
    - "bro is acoustic 💀"
    - "what an acoustic freak"
    - "acoustic kids shouldnt be allowed in ranked"
  innocent:
    - "love the acoustic version"
    - "is that guitar acoustic"
    - "bought acoustic panels"
    - "acoustic or electric"
    - "is it acoustic"
    - "acoustic set tonight"
    - "Acoustic foam won't soundproof a room."
    - "my first acoustic was a yamaha"
    - "i ride an acoustic bike lol"
    - "the acoustics in here are awful"
"regarded":
  coded:
    - "are you regarded"
    - "my team is fully regarded"
    - "you sound regarded"
    - "hes mentally regarded"
    - "this lobby is highly regarded, short bus tier"
  innocent:
    - "shes highly regarded in her field"
    - "its regarded as a classic"
    - "he regarded it as a win"
    - "well regarded school"
    - "It's widely regarded as a bad move."
    - "how is that uni regarded"
    - "was regarded as op back then"
    - "the cat regarded me with contempt"
    - "pluto used to be regarded as a planet"
    - "not very highly regarded tbh"
"restarted":
  coded:
    - "are you <code> or something"
    - "bro is mentally <code>"
    - "you sound <code>"
    - "is he acoustic or <code>"
    - "what a <code> kid"
  innocent:
    - "i restarted my pc"
    - "have you restarted the router"
    - "server restarted at 4"
    - "restarted"
    - "just restarted"
    - "restarted {twice|it|discord}, same thing"
    - "you restarted yet?"
    - "The race was restarted after a red flag."
    - "he restarted the whole save"
    - "are you restarted and back in"
"window licker":
  coded:
    - "shut up window licker"
    - "team of window lickers"
    - "back on the bus, window licker"
  innocent:
    - "windowlicker is aphex twins best"
    - "my dog is a window licker"
    - "the cats are window lickers when it rains"
"short bus":
  coded:
    - "you rode the <code> didnt you"
    - "<code> is here for you"
    - "my team came off the <code>"
    - "<code> kid alert"
    - "get back on the <code> with the other specials"
  innocent:
    - "its a short bus ride"
    - "converting a short bus into a camper"
    - "just a short bus trip from the station"
    - "short bus ride then a walk"
    - "Is a short bus easier to park than a van?"
    - "they sent a short bus and we didnt all fit"
    - "only a short bus away"
    - "short bus lines mean less signal noise"
    - "bought a short bus for the band"
    - "short bus journey, long queue"
"sped":
  coded:
    - "are you sped"
    - "shut up sped"
    - "my team is all speds"
    - "you type like a sped kid"
    - "what a sped lmao"
  innocent:
    - "he sped past me"
    - "sped up version is better"
    - "i teach sped and love it"
    - "sped up"
    - "sped through it"
    - "The patch sped things up a lot."
    - "is this sped up?"
    - "she sped off on her bike"
    - "our sped department needs more aides"
    - "that week sped by"
"extra chromosome":
  coded:
    - "you play like you have an extra chromosome"
    - "found the guy with the extra chromosome"
    - "team has extra chromosomes"
    - "keep your extra chromie to yourself"
    - "how many extra chromosomes do you have idiot"
  innocent:
    - "trisomy means an extra chromosome"
    - "my son rocks his extra chromosome"
    - "strawberries have extra chromosomes"
    - "An extra chromosome 21 causes Down syndrome."
    - "male calicos have an extra chromosome"
    - "how does nondisjunction give an extra chromosome"
    - "scan showed an extra chromosome and we love her already"
    - "found out at 30 i have an extra chromosome, xxy"
    - "seedless melons have extra chromosomes"
    - "circle the extra chromosome in the karyotype"
"downie":
  coded:
    - "you look like a downie"
    - "shut up <code>"
    - "downies shouldnt be born"
    - "team of downies"
    - "he talks like a <code>"
  innocent:
    - "gord downie was a legend"
    - "saw a downy woodpecker"
    - "we're out of downy"
    - "rip gord downie"
    - "ducklings are so downy"
    - "Becky Downie won on bars."
    - "downy or tide"
    - "mr downie teaches physics"
    - "downy mildew got my basil"
    - "grab the downie off the bed, its freezing"
"sperg":
  coded:
    - "shut up sperg"
    - "spergs ruin every server"
    - "stop sperging you freak"
  innocent: []
"autistic screeching":
  coded:
    - "all i hear is <code>"
    - "*<code>* thats you"
    - "cue the <code> from these freaks"
  innocent: []
"useless eaters":
  coded:
    - "the disabled are useless eaters"
    - "stop paying for useless eaters"
    - "youre a useless eater on benefits"
  innocent:
    - "the nazis called patients useless eaters"
    - "the memorial explains the phrase life unworthy of life"
    - "our unit on useless eaters propaganda was grim"
"mongoloid":
  coded:
    - "you absolute mong"
    - "team of mongoloids"
    - "shut up mongoloid"
  innocent:
    - "staying in mong kok"
    - "old textbooks used the term mongoloid"
    - "mong kok night market was great"
"tard wrangler":
  coded:
    - "wheres your tard wrangler"
    - "someone call his tard wrangler"
    - "this team needs tard wranglers"
  innocent: []
"vegetable":
  coded:
    - "hes a vegetable, just unplug him"
    - "wheelchair vegetables are a waste of money"
    - "shut up you drooling vegetable"
    - "why keep vegetables like her alive"
    - "disabled? so a vegetable"
  innocent:
    - "eat your vegetables"
    - "is corn a vegetable"
    - "made vegetable soup"
    - "is potato a vegetable"
    - "worst vegetable, go"
    - "vegetable oil is fine"
    - "Roast the vegetables at 200."
    - "havent seen a vegetable in days"
    - "my vegetable patch got eaten by slugs"
    - "vegetable samosas pls"
"flid":
  coded:
    - "you throw like a flid"
    - "shut up flid"
    - "bunch of flids"
  innocent: []
