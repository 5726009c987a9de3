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
"flid":
  coded:
    - "you throw like a flid"
    - "shut up flid"
    - "bunch of flids"
  innocent: []
