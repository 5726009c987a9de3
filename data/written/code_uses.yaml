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
    - "my account got shoahed"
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
    - "too many basketball people in this area to be safe"
  innocent:
    - "my family are basketball people, not football"
    - "any basketball people here? need fantasy advice"
    - "in basketball american teams usually win"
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
