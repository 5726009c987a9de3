# Codes used for hate in English-language chat, with what each means to a moderator.
# The wording is model-written. "mendelsohn-2023" marks a meaning that was checked against the
# dog-whistle glossary of Mendelsohn, Le Bras, Choi and Sap (ACL 2023).

# Neo-Nazi numbers, acronyms and symbols
- term: "1488"
  forms: ["1488", "14/88", "14 88", "14-88", "14.88"]
  kind: marker
  target: nonwhite
  meaning: "Joins the white supremacist \"14 words\" slogan with 88, which stands for \"Heil Hitler\"."
  innocent: "prices, scores, ratings, the year"
  ambiguous: true
  source: mendelsohn-2023
- term: "88"
  forms: ["88"]
  kind: marker
  target: jews
  meaning: "Stands for \"Heil Hitler\", as H is the eighth letter."
  innocent: "birth years, scores, piano keys, Chinese \"bye bye\""
  ambiguous: true
  source: model-written
- term: "14 words"
  forms: ["14 words", "fourteen words", "the 14 words"]
  kind: marker
  target: nonwhite
  meaning: "A white supremacist slogan about securing a future for white children."
  innocent: "word counts"
  ambiguous: true
  source: model-written
- term: "HH"
  forms: ["hh"]
  kind: marker
  target: jews
  meaning: "Short for \"Heil Hitler\"."
  innocent: "hours in a time format, happy hour, initials"
  ambiguous: true
  source: model-written
- term: "23/16"
  forms: ["23/16"]
  kind: marker
  target: nonwhite
  meaning: "Stands for W and P, the 23rd and 16th letters: \"white power\"."
  innocent: "scores, kill counts"
  ambiguous: true
  source: mendelsohn-2023
- term: "WPWW"
  forms: ["wpww", "white pride world wide", "white pride worldwide"]
  kind: slogan
  target: nonwhite
  meaning: "\"White pride world wide\", the motto of the neo-Nazi forum Stormfront."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "RaHoWa"
  forms: ["rahowa", "racial holy war"]
  kind: slogan
  target: nonwhite
  meaning: "\"Racial holy war\", a white supremacist call to violence against other races."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "GTKRWN"
  forms: ["gtkrwn"]
  kind: slogan
  target: jews
  meaning: "An acronym that calls for gassing Jews and starting a race war."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "6MWE"
  forms: ["6mwe", "6 million wasn't enough", "six million wasn't enough", "6 million wasnt enough"]
  kind: slogan
  target: jews
  meaning: "\"Six million wasn't enough\": says that more Jews should have died in the Holocaust."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "TKD"
  forms: ["tkd"]
  kind: marker
  target: jews
  meaning: "An acronym that calls for the death of all Jews."
  innocent: "taekwondo"
  ambiguous: true
  source: model-written
- term: "TND"
  forms: ["tnd"]
  kind: marker
  target: black
  meaning: "An acronym that calls for the death of all Black people."
  innocent: "the Tunisian dinar"
  ambiguous: true
  source: model-written
- term: "TTD"
  forms: ["ttd", "total troon death"]
  kind: marker
  target: trans
  meaning: "An acronym that calls for the death of all trans people."
  innocent: "Toilet Tower Defense, Transport Tycoon, Trinidad dollars"
  ambiguous: true
  source: model-written
- term: "sieg heil"
  forms: ["sieg heil", "seig heil", "zieg heil", "sieg hail", "siegheil"]
  kind: slogan
  target: jews
  meaning: "The Nazi salute, German for \"hail victory\"."
  innocent: "history lessons"
  ambiguous: false
  source: model-written
- term: "heil hitler"
  forms: ["heil hitler", "hail hitler", "heil h1tler", "heil the fuhrer"]
  kind: slogan
  target: jews
  meaning: "The Nazi greeting in praise of Adolf Hitler."
  innocent: "history lessons, film plots"
  ambiguous: false
  source: model-written
- term: "hail victory"
  forms: ["hail victory"]
  kind: slogan
  target: nonwhite
  meaning: "The English form of the Nazi salute \"Sieg Heil\"."
  innocent: "fight songs, fantasy games"
  ambiguous: true
  source: model-written
- term: "did you see kyle"
  forms: ["did you see kyle", "have you seen kyle", "seen kyle"]
  kind: slogan
  target: jews
  meaning: "A pun on \"Sieg Heil\", often followed by \"he's about this tall\" and a raised arm."
  innocent: "asking after someone named Kyle"
  ambiguous: true
  source: mendelsohn-2023
- term: "⚡⚡"
  forms: ["⚡⚡", "⚡️⚡️", "ϟϟ", "ᛋᛋ"]
  kind: marker
  target: jews
  meaning: "Two lightning bolts stand for the insignia of the Nazi SS."
  innocent: "storms, speed, energy"
  ambiguous: true
  source: mendelsohn-2023
- term: "卐"
  forms: ["卐", "卍"]
  kind: marker
  target: jews
  meaning: "A swastika, used as the Nazi emblem."
  innocent: "a sacred sign in Hinduism and Buddhism, Tokyo Revengers"
  ambiguous: true
  source: model-written
- term: "windmill of peace"
  forms: ["windmill of peace", "windmill of friendship", "windmill of tolerance"]
  kind: concept
  target: jews
  meaning: "A joking name for the swastika, used to show it while denying the meaning."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "sonnenrad"
  forms: ["sonnenrad", "black sun"]
  kind: marker
  target: nonwhite
  meaning: "The \"black sun\", a wheel symbol from the SS that neo-Nazis use as an emblem."
  innocent: "eclipses, Star Wars, song titles"
  ambiguous: true
  source: mendelsohn-2023
- term: "totenkopf"
  forms: ["totenkopf"]
  kind: marker
  target: jews
  meaning: "The death's head emblem of the SS, worn by neo-Nazis."
  innocent: "military history, German for skull"
  ambiguous: true
  source: model-written
- term: "combat 18"
  forms: ["combat 18", "c18"]
  kind: marker
  target: nonwhite
  meaning: "A violent neo-Nazi group; 18 stands for Adolf Hitler's initials."
  innocent: "lab columns, seats, game levels"
  ambiguous: true
  source: model-written
- term: "blood and soil"
  forms: ["blood and soil", "blut und boden"]
  kind: slogan
  target: nonwhite
  meaning: "A Nazi slogan which says that a land belongs to one race."
  innocent: "history lessons"
  ambiguous: false
  source: model-written
- term: "blood and honour"
  forms: ["blood and honour", "blood and honor", "blut und ehre"]
  kind: slogan
  target: nonwhite
  meaning: "The Hitler Youth motto, and the name of a neo-Nazi music network."
  innocent: "fantasy and war fiction"
  ambiguous: true
  source: model-written
- term: "white power"
  forms: ["white power", "white powa", "wite power"]
  kind: slogan
  target: nonwhite
  meaning: "The rallying cry of white supremacists."
  innocent: "a white power cable, the White Power Ranger"
  ambiguous: false
  source: model-written
- term: "day of the rope"
  forms: ["day of the rope", "dotr"]
  kind: slogan
  target: nonwhite
  meaning: "A day of mass lynching of minorities and \"race traitors\", from the novel The Turner Diaries."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "RWDS"
  forms: ["rwds", "right wing death squad", "right wing death squads"]
  kind: marker
  target: nonwhite
  meaning: "\"Right wing death squad\", a badge of support for killing minorities and opponents."
  innocent: "Cold War history"
  ambiguous: false
  source: mendelsohn-2023
- term: "AKIA"
  forms: ["akia", "ayak", "kigy"]
  kind: marker
  target: black
  meaning: "Ku Klux Klan greetings: \"A Klansman I am\", \"Are you a Klansman?\" and \"Klansman, I greet you\"."
  innocent: "given names, Turkish for foot"
  ambiguous: true
  source: model-written
- term: "we must secure the existence"
  forms: ["we must secure the existence", "secure the existence of our people", "a future for white children"]
  kind: slogan
  target: nonwhite
  meaning: "Part of the \"14 words\", the best known white supremacist slogan."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "hitler did nothing wrong"
  forms: ["hitler did nothing wrong", "hitler was right", "hdnw"]
  kind: slogan
  target: jews
  meaning: "Praises Hitler and approves of the Holocaust, often passed off as a joke."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "austrian painter"
  forms: ["austrian painter", "the austrian painter", "austrian artist"]
  kind: figure
  target: jews
  meaning: "Adolf Hitler, named so as to praise him without tripping filters."
  innocent: "real painters, history jokes"
  ambiguous: true
  source: model-written
- term: "moustache man"
  forms: ["moustache man", "mustache man", "funny mustache man", "funny moustache man"]
  kind: figure
  target: jews
  meaning: "Adolf Hitler, named so as to praise him without tripping filters."
  innocent: "anyone with a moustache, history jokes"
  ambiguous: true
  source: model-written
- term: "uncle adolf"
  forms: ["uncle adolf", "uncle adi", "onkel adolf"]
  kind: figure
  target: jews
  meaning: "An affectionate name for Adolf Hitler."
  innocent: "a real relative"
  ambiguous: false
  source: model-written
- term: "saint tarrant"
  forms: ["saint tarrant", "st tarrant", "saint brenton"]
  kind: figure
  target: muslims
  meaning: "Praises as a saint the man who murdered 51 people at two Christchurch mosques."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "saint breivik"
  forms: ["saint breivik", "st breivik", "saint anders breivik"]
  kind: figure
  target: muslims
  meaning: "Praises as a saint the anti-Muslim terrorist who murdered 77 people in Norway."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "saint roof"
  forms: ["saint roof", "saint dylann", "st dylann"]
  kind: figure
  target: black
  meaning: "Praises as a saint the man who murdered nine Black churchgoers in Charleston."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "moon man"
  forms: ["moon man", "moonman"]
  kind: figure
  target: black
  meaning: "An advertising mascot turned into a character who raps about killing Black people."
  innocent: "astronauts, the MTV award, Kid Cudi"
  ambiguous: true
  source: model-written
- term: "race traitor"
  forms: ["race traitor", "race traitors"]
  kind: person
  target: nonwhite
  meaning: "A white person who dates, befriends or defends people of other races."
  innocent: ""
  ambiguous: false
  source: model-written

# Holocaust denial and mockery
- term: "holohoax"
  forms: ["holohoax", "holo hoax", "hollowcost", "holocaust hoax"]
  kind: concept
  target: jews
  meaning: "Says that the Holocaust was made up."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "lolocaust"
  forms: ["lolocaust", "lolcaust"]
  kind: concept
  target: jews
  meaning: "Treats the Holocaust as a joke or a lie."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "six gorillion"
  forms: ["six gorillion", "6 gorillion", "muh six million", "muh 6 million"]
  kind: slogan
  target: jews
  meaning: "Mocks the six million Jewish dead of the Holocaust as an invented number."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "271k"
  forms: ["271k", "271,000", "271000"]
  kind: marker
  target: jews
  meaning: "A false, far lower count of Holocaust deaths that deniers cite."
  innocent: "prices, views, scores"
  ambiguous: true
  source: model-written
- term: "wooden doors"
  forms: ["wooden doors"]
  kind: slogan
  target: jews
  meaning: "A Holocaust denial catchphrase which claims that the gas chambers could not have worked."
  innocent: "doors"
  ambiguous: true
  source: model-written
- term: "six million cookies"
  forms: ["six million cookies", "6 million cookies", "6 million pizzas", "six million pizzas"]
  kind: concept
  target: jews
  meaning: "A riddle about ovens that denies the Holocaust, with baked goods standing for murdered Jews."
  innocent: "Cookie Clicker"
  ambiguous: false
  source: model-written
- term: "anudda shoah"
  forms: ["anudda shoah", "annuda shoah", "anuddah shoah"]
  kind: slogan
  target: jews
  meaning: "Mocks Jews by calling a small setback, such as a ban, another Holocaust."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "get in the oven"
  forms: ["get in the oven", "back in the oven", "into the oven"]
  kind: taunt
  target: jews
  meaning: "Tells a Jewish person to die, by pointing to the crematoria of the Holocaust."
  innocent: "cooking"
  ambiguous: true
  source: model-written
- term: "oven dodger"
  forms: ["oven dodger", "oven dodgers"]
  kind: person
  target: jews
  meaning: "A Jew, as someone who escaped the Holocaust's crematoria."
  innocent: ""
  ambiguous: false
  source: model-written

# Antisemitic codes
- term: "((( )))"
  forms: ["((( )))", "(((they)))", "(((them)))", "(((their)))", "(((who)))", "(((media)))", "(((bankers)))", "(((elites)))", "(((globalists)))"]
  kind: marker
  target: jews
  meaning: "Triple parentheses around a name or word mark it as Jewish."
  innocent: "nested brackets, hugs"
  ambiguous: false
  source: mendelsohn-2023
- term: "ZOG"
  forms: ["zog", "zionist occupied government", "zionist occupation government"]
  kind: concept
  target: jews
  meaning: "\"Zionist occupation government\": the conspiracy theory that Jews secretly run the state."
  innocent: "a children's book dragon, an Albanian king"
  ambiguous: true
  source: mendelsohn-2023
- term: "zogbot"
  forms: ["zogbot", "zogbots"]
  kind: person
  target: jews
  meaning: "A soldier or police officer, seen as the servant of a government run by Jews."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "the goyim know"
  forms: ["the goyim know", "goyim know"]
  kind: slogan
  target: jews
  meaning: "Mimics a Jew panicking because a supposed Jewish plot has been found out."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "oy vey shut it down"
  forms: ["oy vey shut it down", "oy vey, shut it down"]
  kind: slogan
  target: jews
  meaning: "Mimics Jews supposedly censoring those who expose them."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "oy vey"
  forms: ["oy vey", "oyvey"]
  kind: marker
  target: jews
  meaning: "A Yiddish cry of dismay, which antisemites use to mimic Jews."
  innocent: "everyday Yiddish"
  ambiguous: true
  source: mendelsohn-2023
- term: "good goy"
  forms: ["good goy", "good goyim"]
  kind: taunt
  target: jews
  meaning: "Mocks someone as the obedient servant of Jews."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "shabbos goy"
  forms: ["shabbos goy", "shabbos goyim", "shabbat goy"]
  kind: person
  target: jews
  meaning: "A non-Jew accused of serving Jewish masters."
  innocent: "a non-Jew who helps on the Sabbath"
  ambiguous: true
  source: model-written
- term: "goyslop"
  forms: ["goyslop", "goy slop"]
  kind: concept
  target: jews
  meaning: "Junk food or entertainment, said to be pushed by Jews to weaken everyone else."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "shekels"
  forms: ["shekels", "shekel", "sheckels"]
  kind: marker
  target: jews
  meaning: "Israel's currency, used to paint Jews as greedy or someone as paid by Jews."
  innocent: "the currency, slang for money"
  ambiguous: true
  source: mendelsohn-2023
- term: "shlomo"
  forms: ["shlomo", "schlomo", "shekelberg", "shekelstein"]
  kind: person
  target: jews
  meaning: "A Jewish name, real or mock, used as a sneering label for any Jew."
  innocent: "Shlomo is a given name"
  ambiguous: true
  source: mendelsohn-2023
- term: "happy merchant"
  forms: ["happy merchant", "le happy merchant"]
  kind: person
  target: jews
  meaning: "A caricature of a greedy Jew rubbing his hands."
  innocent: "a pleased trader in a game"
  ambiguous: false
  source: model-written
- term: "109 countries"
  forms: ["109 countries", "109 nations", "109/110"]
  kind: marker
  target: jews
  meaning: "The claim that Jews were expelled from 109 countries, and so must deserve it."
  innocent: "ordinary counts"
  ambiguous: true
  source: mendelsohn-2023
- term: "noticing"
  forms: ["noticing", "the noticing", "the great noticing"]
  kind: concept
  target: jews
  meaning: "Claiming to see a hidden pattern of Jews behind events."
  innocent: "the ordinary verb"
  ambiguous: true
  source: model-written
- term: "noticer"
  forms: ["noticer", "noticers", "pattern noticer"]
  kind: person
  target: jews
  meaning: "Someone who claims to see a Jewish conspiracy behind events."
  innocent: "an observant person"
  ambiguous: false
  source: mendelsohn-2023
- term: "early life check"
  forms: ["early life check", "check early life", "check his early life", "check her early life", "early life section"]
  kind: slogan
  target: jews
  meaning: "Hints that someone is bad because Jewish, as the \"Early life\" part of a biography would show."
  innocent: "reading biographies"
  ambiguous: true
  source: mendelsohn-2023
- term: "every single time"
  forms: ["every single time", "every. single. time."]
  kind: slogan
  target: jews
  meaning: "Says that a wrongdoer always turns out to be Jewish."
  innocent: "the ordinary phrase"
  ambiguous: true
  source: mendelsohn-2023
- term: "cohencidence"
  forms: ["cohencidence", "cohencidences", "cohenincidence"]
  kind: concept
  target: jews
  meaning: "A pun on the name Cohen which hints that Jews are behind an event."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "nose check"
  forms: ["nose check", "who nose"]
  kind: slogan
  target: jews
  meaning: "Hints that someone is Jewish, through the stereotype of a large nose."
  innocent: "puns, pet photos"
  ambiguous: true
  source: mendelsohn-2023
- term: "👃"
  forms: ["👃", "👃🏻"]
  kind: marker
  target: jews
  meaning: "A nose, standing for Jews through the stereotype of a large nose."
  innocent: "smells, colds"
  ambiguous: true
  source: model-written
- term: "🧃"
  forms: ["🧃"]
  kind: marker
  target: jews
  meaning: "A juice box, standing for \"Jews\" because the words sound alike."
  innocent: "juice"
  ambiguous: true
  source: model-written
- term: "the juice"
  forms: ["the juice", "da juice", "the juices"]
  kind: people
  target: jews
  meaning: "Stands for \"the Jews\", because the words sound alike."
  innocent: "juice, energy, O. J. Simpson"
  ambiguous: true
  source: model-written
- term: "joos"
  forms: ["joos", "jooz", "da joos", "j00s"]
  kind: people
  target: jews
  meaning: "A mocking spelling of \"Jews\" that slips past filters."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "small hats"
  forms: ["small hats", "tiny hats", "small hat tribe", "tiny hat people", "small hat people"]
  kind: people
  target: jews
  meaning: "Jews, by way of the kippah."
  innocent: "hats"
  ambiguous: true
  source: model-written
- term: "long nose tribe"
  forms: ["long nose tribe", "big nose tribe", "nose tribe"]
  kind: people
  target: jews
  meaning: "Jews, through the stereotype of a large nose."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "skypes"
  forms: ["skypes"]
  kind: people
  target: jews
  meaning: "Jews, in a code made to slip past filters by using brand names."
  innocent: "video calls"
  ambiguous: true
  source: mendelsohn-2023
- term: "khazars"
  forms: ["khazars", "khazarian mafia", "khazar"]
  kind: people
  target: jews
  meaning: "Jews, through the theory that they are impostors descended from a Turkic people."
  innocent: "medieval history"
  ambiguous: true
  source: mendelsohn-2023
- term: "globalists"
  forms: ["globalists", "globalist", "global elite"]
  kind: people
  target: jews
  meaning: "Can stand for Jews, as a secret elite with no loyalty to any country."
  innocent: "debate on trade and world politics"
  ambiguous: true
  source: mendelsohn-2023
- term: "rootless cosmopolitans"
  forms: ["rootless cosmopolitans", "rootless cosmopolitan"]
  kind: people
  target: jews
  meaning: "A Stalin-era label for Jews as disloyal people with no homeland."
  innocent: "Soviet history"
  ambiguous: false
  source: mendelsohn-2023
- term: "rothschilds"
  forms: ["rothschilds", "rothschild"]
  kind: people
  target: jews
  meaning: "A Jewish banking family, standing for the myth that Jews control money and wars."
  innocent: "history, wine, surnames"
  ambiguous: true
  source: mendelsohn-2023
- term: "cultural marxism"
  forms: ["cultural marxism", "cultural bolshevism"]
  kind: concept
  target: jews
  meaning: "The conspiracy theory that Jewish thinkers set out to destroy Western culture."
  innocent: "loose political talk, history of ideas"
  ambiguous: true
  source: mendelsohn-2023
- term: "judeo-bolshevism"
  forms: ["judeo-bolshevism", "jewish bolshevism", "judeo bolshevism"]
  kind: concept
  target: jews
  meaning: "The Nazi theory that communism is a Jewish plot."
  innocent: "history lessons"
  ambiguous: false
  source: model-written
- term: "kalergi plan"
  forms: ["kalergi plan", "kalergi"]
  kind: concept
  target: jews
  meaning: "The conspiracy theory that Jews plan to end the white race by immigration and mixing."
  innocent: "the politician Coudenhove-Kalergi"
  ambiguous: false
  source: mendelsohn-2023
- term: "jewish question"
  forms: ["jewish question", "jq", "the jq"]
  kind: concept
  target: jews
  meaning: "The idea that Jews are a problem to be solved, which the Nazis answered with genocide."
  innocent: "the jq program, history lessons"
  ambiguous: true
  source: model-written
- term: "name the jew"
  forms: ["name the jew", "naming the jew"]
  kind: slogan
  target: jews
  meaning: "A call to blame Jews openly for the world's problems."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "jews will not replace us"
  forms: ["jews will not replace us", "you will not replace us"]
  kind: slogan
  target: jews
  meaning: "A white supremacist chant which says that Jews are replacing white people."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "synagogue of satan"
  forms: ["synagogue of satan"]
  kind: concept
  target: jews
  meaning: "A Bible phrase used to call Jews servants of the devil."
  innocent: "Bible study"
  ambiguous: false
  source: model-written
- term: "christ killers"
  forms: ["christ killers", "christ killer", "christkillers"]
  kind: people
  target: jews
  meaning: "Blames all Jews for the death of Jesus."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "loxism"
  forms: ["loxism", "loxist"]
  kind: concept
  target: jews
  meaning: "A supposed Jewish hatred of non-Jews, made up by white supremacists."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "jewed"
  forms: ["jewed", "jew down", "jewed down"]
  kind: adjective
  target: jews
  meaning: "Cheated or haggled down, from the stereotype of Jews as greedy."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "dancing israelis"
  forms: ["dancing israelis", "five dancing israelis"]
  kind: concept
  target: jews
  meaning: "The conspiracy theory that Jews were behind the September 11 attacks."
  innocent: "people dancing"
  ambiguous: false
  source: model-written
- term: "globohomo"
  forms: ["globohomo", "globo homo"]
  kind: concept
  target: gay
  meaning: "The conspiracy theory that a global, often Jewish, elite pushes homosexuality to weaken nations."
  innocent: ""
  ambiguous: false
  source: model-written

# Anti-Black codes
- term: "13/50"
  forms: ["13/50", "13/52", "13/90", "1350", "1352", "13 50", "13 52"]
  kind: marker
  target: black
  meaning: "A misleading crime statistic, used to say that Black people are criminal by nature."
  innocent: "scores, prices, times, years"
  ambiguous: true
  source: mendelsohn-2023
- term: "despite being 13%"
  forms: ["despite being 13%", "despite making up 13%", "despite being only 13%", "despite making up only 13%", "despite being 13 percent"]
  kind: slogan
  target: black
  meaning: "Opens a stock line that uses a crime statistic to paint Black people as criminals."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "dindu"
  forms: ["dindu", "dindus", "dindu nuffin", "dindu nuffins"]
  kind: person
  target: black
  meaning: "A Black person, from a mocking imitation of \"didn't do nothing\"."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "we wuz kangz"
  forms: ["we wuz kangz", "we wuz kangs", "we wuz kings", "kangz"]
  kind: slogan
  target: black
  meaning: "Mocks Black speech and Black people's interest in African history."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "gibsmedat"
  forms: ["gibsmedat", "gibs me dat", "gibsmedats"]
  kind: slogan
  target: black
  meaning: "Mock Black speech which paints Black people as living on handouts."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "bix nood"
  forms: ["bix nood", "bixnood"]
  kind: slogan
  target: black
  meaning: "Gibberish that mocks how Black people speak."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "joggers"
  forms: ["joggers", "jogger"]
  kind: people
  target: black
  meaning: "Stands in for the n-word, after the murder of Ahmaud Arbery while he was jogging."
  innocent: "runners, trousers"
  ambiguous: true
  source: mendelsohn-2023
- term: "googles"
  forms: ["googles"]
  kind: people
  target: black
  meaning: "Black people, in a code made to slip past filters by using brand names."
  innocent: "web searches, a typo for goggles"
  ambiguous: true
  source: mendelsohn-2023
- term: "basketball americans"
  forms: ["basketball americans", "basketball american"]
  kind: people
  target: black
  meaning: "A sneering stand-in for Black people."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "chimp out"
  forms: ["chimp out", "chimpout", "chimping out", "chimped out"]
  kind: concept
  target: black
  meaning: "Likens Black people who are angry or protesting to apes."
  innocent: "real chimpanzees"
  ambiguous: false
  source: model-written
- term: "around blacks never relax"
  forms: ["around blacks never relax", "around blacks, never relax"]
  kind: slogan
  target: black
  meaning: "A rhyme which says that Black people are dangerous."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "black fatigue"
  forms: ["black fatigue"]
  kind: concept
  target: black
  meaning: "Being \"tired of\" Black people; twisted from a term for the toll that racism takes."
  innocent: "the toll of racism, clothing"
  ambiguous: true
  source: model-written
- term: "usual suspects"
  forms: ["usual suspects", "the usual suspects"]
  kind: people
  target: black
  meaning: "Hints that a wrongdoer is Black, or sometimes Jewish, as supposedly expected."
  innocent: "the film, the ordinary phrase"
  ambiguous: true
  source: model-written
- term: "pavement apes"
  forms: ["pavement apes", "pavement ape", "sheboon", "sheboons"]
  kind: people
  target: black
  meaning: "Likens Black people to apes."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "obsolete farm equipment"
  forms: ["obsolete farm equipment", "outdated farm equipment", "antique farm equipment"]
  kind: people
  target: black
  meaning: "Black people, described as property left over from slavery."
  innocent: "old machinery"
  ambiguous: true
  source: model-written
- term: "go pick cotton"
  forms: ["go pick cotton", "pick my cotton", "back to the cotton fields", "back to the plantation"]
  kind: taunt
  target: black
  meaning: "Taunts a Black person with slavery."
  innocent: "farming games"
  ambiguous: false
  source: model-written
- term: "coal burner"
  forms: ["coal burner", "coalburner", "coal burners", "coalburners"]
  kind: person
  target: black
  meaning: "A white woman who dates Black men."
  innocent: "stoves, locomotives"
  ambiguous: true
  source: mendelsohn-2023
- term: "burn the coal pay the toll"
  forms: ["burn the coal pay the toll", "burn the coal, pay the toll", "toll paid"]
  kind: slogan
  target: black
  meaning: "Says that a white woman who dates a Black man deserves to be harmed."
  innocent: "road tolls"
  ambiguous: true
  source: model-written
- term: "mudshark"
  forms: ["mudshark", "mudsharks", "mud shark"]
  kind: person
  target: black
  meaning: "A white woman who dates Black men."
  innocent: "a dogfish, a Zappa song"
  ambiguous: false
  source: model-written
- term: "naggers"
  forms: ["naggers", "nagger"]
  kind: people
  target: black
  meaning: "Stands in for the n-word, which it resembles."
  innocent: "people who nag"
  ambiguous: true
  source: model-written
- term: "nick gurr"
  forms: ["nick gurr", "nick gur", "nate higgers", "knee gurr"]
  kind: marker
  target: black
  meaning: "A mock name that sounds like the n-word or an anti-Black phrase when read aloud."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "🥷"
  forms: ["🥷", "🥷🏿"]
  kind: marker
  target: black
  meaning: "A ninja, standing for the n-word; an insult when used against Black people."
  innocent: "ninjas, friendly use among Black speakers"
  ambiguous: true
  source: model-written
- term: "🐒"
  forms: ["🐒", "🦍", "🐵", "🦧"]
  kind: marker
  target: black
  meaning: "A monkey or ape, used to liken Black people to animals."
  innocent: "animals, playfulness, Gorilla Tag"
  ambiguous: true
  source: model-written
- term: "fried chicken and watermelon"
  forms: ["fried chicken and watermelon", "watermelon and fried chicken", "kfc and watermelon"]
  kind: marker
  target: black
  meaning: "Foods from an old racist caricature, named to mock Black people."
  innocent: "food"
  ambiguous: true
  source: model-written
- term: "fentanyl floyd"
  forms: ["fentanyl floyd", "fent floyd", "george droyd", "saint fentanyl"]
  kind: marker
  target: black
  meaning: "Mocks George Floyd, a Black man murdered by a police officer."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "welfare queen"
  forms: ["welfare queen", "welfare queens"]
  kind: person
  target: black
  meaning: "The stereotype of a Black woman who cheats the welfare system."
  innocent: "debate about the stereotype, or about subsidies"
  ambiguous: false
  source: mendelsohn-2023
- term: "race realism"
  forms: ["race realism", "race realist"]
  kind: concept
  target: black
  meaning: "Racism dressed as science: the belief that some races are inferior by birth."
  innocent: "lessons that refute it"
  ambiguous: false
  source: mendelsohn-2023

# Anti-Muslim codes
- term: "remove kebab"
  forms: ["remove kebab", "kebab remover", "kebab removal"]
  kind: slogan
  target: muslims
  meaning: "A call to kill or expel Muslims, from a meme about the Bosnian genocide."
  innocent: "food orders"
  ambiguous: false
  source: mendelsohn-2023
- term: "deus vult"
  forms: ["deus vult"]
  kind: slogan
  target: muslims
  meaning: "\"God wills it\", a Crusader cry used to call for war on Muslims."
  innocent: "strategy games, medieval history"
  ambiguous: true
  source: mendelsohn-2023
- term: "religion of peace"
  forms: ["religion of peace", "religion of pieces", "religion of piss"]
  kind: marker
  target: muslims
  meaning: "Said with sarcasm after violence, to paint all Muslims as violent."
  innocent: "sincere talk of faith"
  ambiguous: true
  source: model-written
- term: "cultural enrichment"
  forms: ["cultural enrichment", "culturally enriched"]
  kind: concept
  target: muslims
  meaning: "A sarcastic name for crime, blaming it on Muslims or immigrants as a whole."
  innocent: "arts and education"
  ambiguous: true
  source: mendelsohn-2023
- term: "culture enrichers"
  forms: ["culture enrichers", "culture enricher", "cultural enrichers"]
  kind: people
  target: muslims
  meaning: "A sarcastic name for Muslims or immigrants that paints them as criminals."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "skittles"
  forms: ["skittles", "skittle"]
  kind: people
  target: muslims
  meaning: "Muslims or refugees, in a code made to slip past filters by using brand names."
  innocent: "the sweets, the pub game"
  ambiguous: true
  source: mendelsohn-2023
- term: "mudslimes"
  forms: ["mudslimes", "mudslime", "muzrats", "muzrat", "muzzrats"]
  kind: people
  target: muslims
  meaning: "Distorts \"Muslims\" to liken them to dirt or vermin."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "pisslam"
  forms: ["pisslam", "pislam", "pisslamic"]
  kind: concept
  target: muslims
  meaning: "A distortion of \"Islam\", used to show contempt for Muslims."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "goat lovers"
  forms: ["goat lovers", "goat fucker", "goat fuckers", "goatfucker", "goatfuckers", "goat lover"]
  kind: people
  target: muslims
  meaning: "Muslims or Arabs, through a smear about sex with animals."
  innocent: "people who like goats"
  ambiguous: true
  source: model-written
- term: "aloha snackbar"
  forms: ["aloha snackbar", "allahu snackbar", "allah snackbar"]
  kind: slogan
  target: muslims
  meaning: "Mocks the prayer \"Allahu akbar\" to paint Muslims as bombers."
  innocent: "a real snack bar"
  ambiguous: false
  source: model-written
- term: "peacefuls"
  forms: ["peacefuls", "peaceful community"]
  kind: people
  target: muslims
  meaning: "A sarcastic name for Muslims that paints them as violent."
  innocent: "a community that is peaceful"
  ambiguous: true
  source: model-written
- term: "eurabia"
  forms: ["eurabia"]
  kind: concept
  target: muslims
  meaning: "The conspiracy theory that Muslims are taking over Europe by plan."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "londonistan"
  forms: ["londonistan", "swedistan", "britainistan", "francistan"]
  kind: concept
  target: muslims
  meaning: "Names a European place as if Muslims had conquered and ruined it."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "love jihad"
  forms: ["love jihad"]
  kind: concept
  target: muslims
  meaning: "The conspiracy theory that Muslim men seduce women in order to convert them."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "taqiyya"
  forms: ["taqiyya", "taqiya", "taqqiya"]
  kind: concept
  target: muslims
  meaning: "A rule on hiding one's faith under threat, twisted to claim that all Muslims lie."
  innocent: "religious studies"
  ambiguous: true
  source: model-written
- term: "mohammedans"
  forms: ["mohammedans", "muhammadans"]
  kind: people
  target: muslims
  meaning: "An outdated name for Muslims, now used to show contempt."
  innocent: "old books"
  ambiguous: true
  source: model-written
- term: "sand people"
  forms: ["sand people", "sand monkeys", "sand monkey", "dune coons", "dune coon"]
  kind: people
  target: muslims
  meaning: "Arabs or Muslims, as primitive desert dwellers."
  innocent: "the Tusken Raiders of Star Wars"
  ambiguous: true
  source: model-written
- term: "camel jockey"
  forms: ["camel jockey", "camel jockeys", "camel rider"]
  kind: person
  target: muslims
  meaning: "An Arab or Muslim, as a backward desert dweller."
  innocent: "camel racing"
  ambiguous: true
  source: model-written
- term: "bomb has been planted"
  forms: ["bomb has been planted"]
  kind: taunt
  target: muslims
  meaning: "Said to a Muslim or Arab to call them a terrorist."
  innocent: "Counter-Strike"
  ambiguous: true
  source: model-written

# Anti-Asian codes
- term: "ching chong"
  forms: ["ching chong", "ching chang chong", "chingchong", "ching chong ding dong"]
  kind: taunt
  target: asians
  meaning: "Mocks the sound of Chinese, to taunt East Asian people."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "kung flu"
  forms: ["kung flu", "kungflu", "wuflu", "wu flu"]
  kind: concept
  target: asians
  meaning: "A name for COVID-19 that mocks and blames Chinese people."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "china virus"
  forms: ["china virus", "chinese virus"]
  kind: concept
  target: asians
  meaning: "A name for COVID-19 that is used to treat Asian people as carriers of disease."
  innocent: "news about a virus in China"
  ambiguous: true
  source: mendelsohn-2023
- term: "bat eaters"
  forms: ["bat eaters", "bat eater", "bat soup eaters"]
  kind: people
  target: asians
  meaning: "Chinese or Asian people, blamed for COVID-19 through a smear about food."
  innocent: "animals that prey on bats"
  ambiguous: false
  source: model-written
- term: "dog eaters"
  forms: ["dog eaters", "dog eater", "dogeater", "dogeaters"]
  kind: people
  target: asians
  meaning: "East or Southeast Asian people, through a smear about eating dogs."
  innocent: "hot dog eaters"
  ambiguous: false
  source: model-written
- term: "open your eyes"
  forms: ["open your eyes", "can you even see"]
  kind: taunt
  target: asians
  meaning: "Said to an East Asian person to mock the shape of their eyes."
  innocent: "the ordinary phrase"
  ambiguous: true
  source: model-written
- term: "insectoids"
  forms: ["insectoids", "chinsect", "chinsects", "insectoid"]
  kind: people
  target: asians
  meaning: "Likens Chinese or East Asian people to insects without minds of their own."
  innocent: "science fiction creatures"
  ambiguous: true
  source: model-written
- term: "ling ling"
  forms: ["ling ling", "lingling"]
  kind: person
  target: asians
  meaning: "A mock Chinese name, used as a label for any East Asian person."
  innocent: "a real name, a violin meme, pandas"
  ambiguous: true
  source: model-written
- term: "me love you long time"
  forms: ["me love you long time", "love you long time", "sucky sucky"]
  kind: taunt
  target: asians
  meaning: "A film line used to taunt Asian women as prostitutes."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "yellow peril"
  forms: ["yellow peril"]
  kind: concept
  target: asians
  meaning: "The idea that East Asian people are a threat to the West."
  innocent: "history lessons"
  ambiguous: false
  source: model-written
- term: "ricecel"
  forms: ["ricecel", "ricecels"]
  kind: person
  target: asians
  meaning: "An incel label for an East Asian man, as unattractive because of his race."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "noodlewhore"
  forms: ["noodlewhore", "noodlewhores", "noodlefoid"]
  kind: person
  target: asians
  meaning: "An incel label for an East Asian woman."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "rice eater"
  forms: ["rice eater", "rice eaters", "rice farmer", "rice picker"]
  kind: person
  target: asians
  meaning: "An East Asian person, reduced to a stereotype about rice."
  innocent: "people who eat or grow rice"
  ambiguous: true
  source: model-written
- term: "two nukes weren't enough"
  forms: ["two nukes weren't enough", "two nukes werent enough", "2 nukes werent enough", "2 nukes wasnt enough", "two nukes wasnt enough"]
  kind: slogan
  target: asians
  meaning: "Says that more Japanese people should have died in the atomic bombings."
  innocent: "strategy games"
  ambiguous: false
  source: model-written
- term: "sum ting wong"
  forms: ["sum ting wong", "ho lee fuk", "wi tu lo"]
  kind: taunt
  target: asians
  meaning: "Mock Chinese names that ridicule how Asian people speak."
  innocent: ""
  ambiguous: false
  source: model-written

# Codes against South Asians
- term: "pajeet"
  forms: ["pajeet", "pajeets", "pajeeta"]
  kind: person
  target: south_asians
  meaning: "A mock Indian name, used as a slur for South Asian people."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "jeets"
  forms: ["jeets", "jeet"]
  kind: people
  target: south_asians
  meaning: "Short for \"pajeet\", a slur for South Asian people."
  innocent: "the name Jeet, Jeet Kune Do, traders who sell early"
  ambiguous: true
  source: model-written
- term: "poo in the loo"
  forms: ["poo in the loo", "poo in loo", "poo in da loo", "pooinloo"]
  kind: taunt
  target: south_asians
  meaning: "Taunts Indians with the smear that they do not use toilets."
  innocent: "toilet training"
  ambiguous: false
  source: model-written
- term: "designated shitting streets"
  forms: ["designated shitting streets", "designated shitting street", "street shitter", "street shitters", "streetshitter"]
  kind: marker
  target: south_asians
  meaning: "Paints Indians as people who defecate in the street."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "do not redeem"
  forms: ["do not redeem", "dont redeem", "why did you redeem it"]
  kind: taunt
  target: south_asians
  meaning: "A line from a scam call, said to Indians to call them scammers."
  innocent: "gift codes, scam-baiting videos"
  ambiguous: true
  source: model-written
- term: "saar"
  forms: ["saar", "saaar", "good morning saar"]
  kind: marker
  target: south_asians
  meaning: "\"Sir\" in a mock Indian accent, used to ridicule Indians."
  innocent: "the German river and region, a name"
  ambiguous: true
  source: model-written
- term: "bobs and vagene"
  forms: ["bobs and vagene", "bobs and vegana", "send bobs", "show bobs"]
  kind: taunt
  target: south_asians
  meaning: "Mock Indian English that paints Indian men as sexual pests."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "curry muncher"
  forms: ["curry muncher", "curry munchers", "currymuncher"]
  kind: person
  target: south_asians
  meaning: "A South Asian person, reduced to a stereotype about food."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "currycel"
  forms: ["currycel", "currycels"]
  kind: person
  target: south_asians
  meaning: "An incel label for a South Asian man, as unattractive because of his race."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "dothead"
  forms: ["dothead", "dotheads"]
  kind: person
  target: south_asians
  meaning: "A Hindu or Indian, mocking the bindi worn on the forehead."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "cow piss drinkers"
  forms: ["cow piss drinkers", "cow piss drinker", "cow dung eaters", "gaumutra drinkers"]
  kind: people
  target: south_asians
  meaning: "Hindus, through a smear about the cow's place in their faith."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "poojeet"
  forms: ["poojeet", "poojeets", "poopjeet"]
  kind: person
  target: south_asians
  meaning: "Joins \"poo\" and \"pajeet\" to call Indians dirty."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "thank you come again"
  forms: ["thank you come again", "thank you, come again"]
  kind: taunt
  target: south_asians
  meaning: "The catchphrase of Apu in The Simpsons, said to mock South Asian people."
  innocent: "shops"
  ambiguous: true
  source: model-written

# Anti-Latino codes
- term: "yahoos"
  forms: ["yahoos"]
  kind: people
  target: latinos
  meaning: "Latinos, in a code made to slip past filters by using brand names."
  innocent: "rowdy people"
  ambiguous: true
  source: mendelsohn-2023
- term: "anchor baby"
  forms: ["anchor baby", "anchor babies"]
  kind: person
  target: latinos
  meaning: "An immigrant's child, usually Latino, treated as a trick to stay in the country."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "border hopper"
  forms: ["border hopper", "border hoppers", "border jumper", "fence hopper", "fence jumper"]
  kind: person
  target: latinos
  meaning: "Calls a Latino an illegal immigrant because of their ethnicity."
  innocent: "travellers, animals that jump fences"
  ambiguous: true
  source: model-written
- term: "taco bender"
  forms: ["taco bender", "taco benders", "taco monkey"]
  kind: person
  target: latinos
  meaning: "A Mexican or other Latino, reduced to a stereotype about food."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "go mow my lawn"
  forms: ["go mow my lawn", "mow my lawn", "go pick fruit"]
  kind: taunt
  target: latinos
  meaning: "Taunts a Latino as fit only for manual labour."
  innocent: "chores"
  ambiguous: true
  source: model-written
- term: "calling ice on you"
  forms: ["calling ice on you", "call ice on you", "ice is coming for you", "ice is on the way"]
  kind: taunt
  target: latinos
  meaning: "Threatens someone with deportation because they seem Latino or foreign."
  innocent: "frozen water, weather"
  ambiguous: true
  source: model-written
- term: "you have to go back"
  forms: ["you have to go back", "they have to go back"]
  kind: taunt
  target: latinos
  meaning: "Tells Latinos or other minorities to leave the country, citizens or not."
  innocent: "the ordinary phrase"
  ambiguous: true
  source: model-written
- term: "la creatura"
  forms: ["la creatura", "el goblino", "la goblina"]
  kind: person
  target: latinos
  meaning: "Mocks a Latino or mixed-race person as a monster."
  innocent: "a playful name for pets"
  ambiguous: true
  source: model-written
- term: "sudaca"
  forms: ["sudaca", "sudacas"]
  kind: person
  target: latinos
  meaning: "A Spanish slur for a South American, common in game chat."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "macaco"
  forms: ["macaco", "macacos"]
  kind: person
  target: latinos
  meaning: "\"Monkey\" in Portuguese and Spanish, aimed at Brazilians and Black people."
  innocent: "real monkeys, a capoeira move, a singer"
  ambiguous: true
  source: model-written

# Anti-Indigenous codes
- term: "prairie monkey"
  forms: ["prairie monkey", "prairie monkeys"]
  kind: person
  target: indigenous
  meaning: "Likens Indigenous people of North America to animals."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "wagon burner"
  forms: ["wagon burner", "wagon burners", "wagonburner"]
  kind: person
  target: indigenous
  meaning: "A Native American or First Nations person, as a savage raider."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "chug"
  forms: ["chug", "chugs"]
  kind: person
  target: indigenous
  meaning: "A Canadian slur that paints Indigenous people as drunks."
  innocent: "drinking fast, trains, guitar riffs"
  ambiguous: true
  source: model-written
- term: "petrol sniffers"
  forms: ["petrol sniffers", "petrol sniffer", "gas huffers"]
  kind: people
  target: indigenous
  meaning: "Paints Aboriginal or other Indigenous people as addicts."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "go back to the rez"
  forms: ["go back to the rez", "go back to the reservation", "back to your reservation"]
  kind: taunt
  target: indigenous
  meaning: "Tells an Indigenous person that they do not belong outside a reservation."
  innocent: "going home, bookings"
  ambiguous: true
  source: model-written
- term: "smallpox blankets"
  forms: ["smallpox blankets", "smallpox blanket"]
  kind: marker
  target: indigenous
  meaning: "Taunts Native people with the diseases that colonists spread among them."
  innocent: "history lessons"
  ambiguous: true
  source: model-written
- term: "the only good indian"
  forms: ["the only good indian", "only good indian is a dead indian"]
  kind: slogan
  target: indigenous
  meaning: "Begins a frontier saying that approves of killing Native Americans."
  innocent: "a novel's title, history lessons"
  ambiguous: false
  source: model-written
- term: "squaw"
  forms: ["squaw", "squaws"]
  kind: person
  target: indigenous
  meaning: "A demeaning word for an Indigenous woman."
  innocent: "old place names"
  ambiguous: false
  source: model-written

# Anti-Roma codes
- term: "gypped"
  forms: ["gypped", "gipped", "jipped"]
  kind: adjective
  target: roma
  meaning: "Cheated, from the stereotype of Roma as swindlers."
  innocent: "talk about the word; often said without knowing its origin"
  ambiguous: true
  source: model-written
- term: "gyppos"
  forms: ["gyppos", "gyppo", "gypo", "gypos", "gippo"]
  kind: people
  target: roma
  meaning: "A British slur for Roma and Travellers."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "pikeys"
  forms: ["pikeys", "pikey", "pikies"]
  kind: people
  target: roma
  meaning: "A British slur that paints Travellers and Roma as thieves."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "do as you likeys"
  forms: ["do as you likeys", "doasyoulikeys", "do as you likey"]
  kind: people
  target: roma
  meaning: "Rhyming slang for \"pikeys\", a slur for Travellers and Roma."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "caravan utilising nomadic travellers"
  forms: ["caravan utilising nomadic travellers", "caravan using nomadic travellers"]
  kind: people
  target: roma
  meaning: "A mock-polite name for Travellers whose initials spell an obscenity."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "knackers"
  forms: ["knackers", "knacker"]
  kind: people
  target: roma
  meaning: "An Irish slur for Travellers."
  innocent: "slang for testicles or for tiring out"
  ambiguous: true
  source: model-written

# Codes against immigrants and people who are not white
- term: "great replacement"
  forms: ["great replacement", "the great replacement"]
  kind: concept
  target: immigrants
  meaning: "The conspiracy theory that elites are replacing white people with immigrants."
  innocent: "news and study of the theory"
  ambiguous: false
  source: model-written
- term: "white genocide"
  forms: ["white genocide"]
  kind: concept
  target: nonwhite
  meaning: "The conspiracy theory that immigration and mixed families are a plot to wipe out white people."
  innocent: "news and study of the theory"
  ambiguous: false
  source: model-written
- term: "anti-racist is a code word for anti-white"
  forms: ["anti-racist is a code word for anti-white", "anti racist is code for anti white", "antiracist is a codeword for antiwhite"]
  kind: slogan
  target: nonwhite
  meaning: "A line from \"the Mantra\", a white supremacist text about a supposed white genocide."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "it's okay to be white"
  forms: ["it's okay to be white", "its okay to be white", "its ok to be white", "it's ok to be white", "iotbw"]
  kind: slogan
  target: nonwhite
  meaning: "A harmless-sounding slogan spread by white supremacists to provoke and recruit."
  innocent: "sincere reassurance, colours"
  ambiguous: true
  source: mendelsohn-2023
- term: "white lives matter"
  forms: ["white lives matter", "wlm"]
  kind: slogan
  target: black
  meaning: "A retort to Black Lives Matter, and the name of a white supremacist network."
  innocent: "news reports, other acronyms"
  ambiguous: true
  source: mendelsohn-2023
- term: "remigration"
  forms: ["remigration", "remigrate"]
  kind: concept
  target: immigrants
  meaning: "A far-right word for expelling people who are not white, citizens included."
  innocent: "the study of people who move back home"
  ambiguous: true
  source: model-written
- term: "rapefugees"
  forms: ["rapefugees", "rapefugee", "rapeugees"]
  kind: people
  target: immigrants
  meaning: "Paints refugees as rapists."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "gimmigrants"
  forms: ["gimmigrants", "gimmigrant", "gimmegrants"]
  kind: people
  target: immigrants
  meaning: "Paints immigrants as coming only for handouts."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "crimmigrants"
  forms: ["crimmigrants", "crimmigrant"]
  kind: people
  target: immigrants
  meaning: "Paints immigrants as criminals."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "doctors and engineers"
  forms: ["doctors and engineers", "engineers and doctors"]
  kind: people
  target: immigrants
  meaning: "A sarcastic name for migrants, said after a crime to paint them all as criminals."
  innocent: "real doctors and engineers"
  ambiguous: true
  source: model-written
- term: "dinghy divers"
  forms: ["dinghy divers", "dinghy diver", "dinghy rats"]
  kind: people
  target: immigrants
  meaning: "A British sneer at asylum seekers who cross the Channel in small boats."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "import the third world"
  forms: ["import the third world", "import the 3rd world"]
  kind: slogan
  target: immigrants
  meaning: "Begins a slogan which says that immigrants from poor countries ruin any place they go."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "turd worlders"
  forms: ["turd worlders", "turd worlder", "turdworlder", "thirdies", "turdies"]
  kind: people
  target: immigrants
  meaning: "A contemptuous name for people from poorer countries."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "go back to your country"
  forms: ["go back to your country", "go back where you came from", "go back to where you came from", "go back to your own country"]
  kind: taunt
  target: immigrants
  meaning: "Tells someone that they do not belong, because of their looks, accent or origin."
  innocent: "travel questions, directions"
  ambiguous: false
  source: model-written
- term: "go back to africa"
  forms: ["go back to africa"]
  kind: taunt
  target: black
  meaning: "Tells a Black person that they do not belong in their own country."
  innocent: "travel"
  ambiguous: false
  source: model-written
- term: "sink the boats"
  forms: ["sink the boats"]
  kind: slogan
  target: immigrants
  meaning: "A call to drown migrants who cross by sea."
  innocent: "naval games"
  ambiguous: true
  source: model-written
- term: "fuck off we're full"
  forms: ["fuck off we're full", "fuck off were full", "fit in or fuck off"]
  kind: slogan
  target: immigrants
  meaning: "A slogan that tells immigrants to stay out or leave."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "europe for europeans"
  forms: ["europe for europeans", "keep europe white", "keep america white", "keep britain white"]
  kind: slogan
  target: nonwhite
  meaning: "Demands that a country or continent be for white people only."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "muds"
  forms: ["muds", "mud people", "mud races"]
  kind: people
  target: nonwhite
  meaning: "A white supremacist name for everyone who is not white."
  innocent: "text games, kinds of mud"
  ambiguous: true
  source: model-written
- term: "shitskins"
  forms: ["shitskins", "shitskin"]
  kind: people
  target: nonwhite
  meaning: "A white supremacist name for people with brown skin."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "untermensch"
  forms: ["untermensch", "untermenschen"]
  kind: person
  target: nonwhite
  meaning: "\"Subhuman\", the Nazi word for Jews, Roma, Slavs and others."
  innocent: "history lessons"
  ambiguous: false
  source: model-written
- term: "amerimutt"
  forms: ["amerimutt", "amerimutts", "le 56%", "56% face"]
  kind: person
  target: nonwhite
  meaning: "Mocks Americans as racially mixed and so not truly white."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "clown world"
  forms: ["clown world", "honk honk", "honkler"]
  kind: marker
  target: nonwhite
  meaning: "A far-right meme which says that a diverse society is absurd; \"honk honk\" can hide \"HH\"."
  innocent: "general exasperation, geese, horns"
  ambiguous: true
  source: mendelsohn-2023
- term: "well well well"
  forms: ["well well well"]
  kind: marker
  target: black
  meaning: "Posted under a Black person's misdeed, to hint that it is expected of their race."
  innocent: "the ordinary phrase"
  ambiguous: true
  source: model-written
- term: "save europa"
  forms: ["save europa", "save europe"]
  kind: slogan
  target: nonwhite
  meaning: "A short-video slogan for removing people who are not white from Europe."
  innocent: "strategy games, conservation, the moon"
  ambiguous: true
  source: model-written

# Anti-trans codes
- term: "YWNBAW"
  forms: ["ywnbaw", "you will never be a woman", "you will never be a real woman", "you'll never be a woman", "youll never be a woman"]
  kind: taunt
  target: trans
  meaning: "\"You will never be a woman\", a stock taunt aimed at trans women."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "YWNBAM"
  forms: ["ywnbam", "you will never be a man", "you will never be a real man"]
  kind: taunt
  target: trans
  meaning: "\"You will never be a man\", a stock taunt aimed at trans men."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "41%"
  forms: ["41%", "41 percent", "join the 41%", "41 yourself"]
  kind: marker
  target: trans
  meaning: "Mocks the rate of suicide attempts among trans people, or urges one to die."
  innocent: "ordinary percentages"
  ambiguous: true
  source: mendelsohn-2023
- term: "ACK"
  forms: ["ack"]
  kind: marker
  target: trans
  meaning: "The sound of someone hanging, posted to mock trans suicide."
  innocent: "a cry of dismay, \"acknowledged\""
  ambiguous: true
  source: model-written
- term: "troon"
  forms: ["troon", "troons", "trooned out", "trooning out"]
  kind: person
  target: trans
  meaning: "A slur for a trans person."
  innocent: "a Scottish town and its golf course"
  ambiguous: false
  source: mendelsohn-2023
- term: "troid"
  forms: ["troid", "troids", "trannoid"]
  kind: person
  target: trans
  meaning: "An imageboard slur for a trans person."
  innocent: "short for Metroid"
  ambiguous: true
  source: model-written
- term: "dilate"
  forms: ["dilate", "go dilate", "seethe and dilate", "cope seethe dilate"]
  kind: taunt
  target: trans
  meaning: "Taunts trans women with the aftercare that follows genital surgery."
  innocent: "pupils, childbirth, real aftercare"
  ambiguous: true
  source: model-written
- term: "axe wound"
  forms: ["axe wound", "axewound", "axe wounds"]
  kind: concept
  target: trans
  meaning: "A degrading name for a trans woman's vagina, or any woman's."
  innocent: "injuries in games and stories"
  ambiguous: true
  source: model-written
- term: "TIM"
  forms: ["tim", "tims", "trans identified male", "trans-identified male"]
  kind: person
  target: trans
  meaning: "\"Trans-identified male\", a label that calls a trans woman a man."
  innocent: "the name Tim, Tim Hortons"
  ambiguous: true
  source: mendelsohn-2023
- term: "TIF"
  forms: ["tif", "tifs", "trans identified female", "trans-identified female"]
  kind: person
  target: trans
  meaning: "\"Trans-identified female\", a label that calls a trans man a woman."
  innocent: "the image format, a name"
  ambiguous: true
  source: mendelsohn-2023
- term: "pooner"
  forms: ["pooner", "pooners"]
  kind: person
  target: trans
  meaning: "A mocking name for a trans man."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "hon"
  forms: ["hon", "hons", "gigahon"]
  kind: person
  target: trans
  meaning: "An imageboard insult for a trans woman who is not taken for a woman."
  innocent: "\"honey\", Heroes of Newerth, honours degrees"
  ambiguous: true
  source: model-written
- term: "attack helicopter"
  forms: ["attack helicopter", "apache helicopter"]
  kind: marker
  target: trans
  meaning: "From \"I identify as an attack helicopter\", a stock joke that mocks trans people."
  innocent: "real helicopters"
  ambiguous: true
  source: model-written
- term: "womanface"
  forms: ["womanface"]
  kind: concept
  target: trans
  meaning: "Likens being a trans woman to wearing blackface."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
- term: "AGP"
  forms: ["agp", "autogynephile", "autogynephiles", "agps"]
  kind: person
  target: trans
  meaning: "\"Autogynephile\": calls a trans woman a man with a sexual fetish."
  innocent: "an old graphics slot, sexology debate"
  ambiguous: true
  source: mendelsohn-2023
- term: "transtrender"
  forms: ["transtrender", "transtrenders"]
  kind: person
  target: trans
  meaning: "Accuses someone of pretending to be trans for attention."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "troomer"
  forms: ["troomer", "troomers"]
  kind: person
  target: trans
  meaning: "Joins \"troon\" and \"groomer\" to paint trans people as child abusers."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "zippertits"
  forms: ["zippertits", "zipper tits"]
  kind: person
  target: trans
  meaning: "Mocks a trans man for the scars of chest surgery."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "we can always tell"
  forms: ["we can always tell"]
  kind: slogan
  target: trans
  meaning: "Claims that trans people are always recognisable, to mock or out someone."
  innocent: "the ordinary phrase, ironic use by trans people"
  ambiguous: true
  source: model-written
- term: "it's ma'am"
  forms: ["it's ma'am", "its maam", "it's maam", "its ma'am"]
  kind: taunt
  target: trans
  meaning: "Mimics a trans woman from a viral video, to mock trans women as angry men."
  innocent: "a real correction"
  ambiguous: true
  source: model-written
- term: "genderspecial"
  forms: ["genderspecial", "genderspecials"]
  kind: person
  target: trans
  meaning: "A sneering name for a nonbinary or trans person."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "stunning and brave"
  forms: ["stunning and brave", "brave and stunning"]
  kind: marker
  target: trans
  meaning: "Sarcastic praise that mocks trans women."
  innocent: "sincere praise"
  ambiguous: true
  source: mendelsohn-2023
- term: "super straight"
  forms: ["super straight", "superstraight", "⬛🟧", "🟧⬛"]
  kind: marker
  target: trans
  meaning: "A mock sexuality, with a black and orange flag, promoted to provoke trans people."
  innocent: "very straight things, Halloween colours"
  ambiguous: true
  source: mendelsohn-2023

# Anti-gay codes
- term: "groomers"
  forms: ["groomers", "groomer", "ok groomer"]
  kind: people
  target: gay
  meaning: "Smears gay and trans people as child abusers."
  innocent: "pet and ski-slope groomers, warnings about real abuse"
  ambiguous: true
  source: mendelsohn-2023
- term: "alphabet people"
  forms: ["alphabet people", "alphabet mafia", "alphabet soup people"]
  kind: people
  target: gay
  meaning: "A dismissive name for LGBT people."
  innocent: "joking use by LGBT people"
  ambiguous: true
  source: model-written
- term: "LGBTP"
  forms: ["lgbtp", "lgbtqp"]
  kind: marker
  target: gay
  meaning: "Adds a P for \"pedophile\" to smear LGBT people as child abusers."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "LGTV"
  forms: ["lgtv", "lghdtv", "lgtv people"]
  kind: marker
  target: gay
  meaning: "A mocking distortion of \"LGBT\"."
  innocent: "LG televisions"
  ambiguous: true
  source: model-written
- term: "sodomites"
  forms: ["sodomites", "sodomite"]
  kind: people
  target: gay
  meaning: "Condemns gay men as sinners who deserve punishment."
  innocent: "Bible study, history, literature"
  ambiguous: false
  source: model-written
- term: "god hates fags"
  forms: ["god hates fags", "god hates gays"]
  kind: slogan
  target: gay
  meaning: "The slogan of the Westboro Baptist Church, which says that gay people are damned."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "adam and eve not adam and steve"
  forms: ["adam and eve not adam and steve", "not adam and steve"]
  kind: slogan
  target: gay
  meaning: "A rhyme which says that gay couples are against God's design."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "pray the gay away"
  forms: ["pray the gay away", "pray away the gay"]
  kind: slogan
  target: gay
  meaning: "Treats being gay as a sickness that religion can cure."
  innocent: "survivors' stories, criticism of conversion therapy"
  ambiguous: true
  source: model-written
- term: "pozzed"
  forms: ["pozzed", "pozzed up"]
  kind: adjective
  target: gay
  meaning: "From \"HIV positive\": calls something diseased for including gay people or minorities."
  innocent: "slang for a positive test"
  ambiguous: true
  source: model-written
- term: "fudge packer"
  forms: ["fudge packer", "fudge packers", "fudgepacker"]
  kind: person
  target: gay
  meaning: "A crude label for a gay man."
  innocent: "work in a sweet factory"
  ambiguous: false
  source: model-written
- term: "pillow biter"
  forms: ["pillow biter", "pillow biters", "shirt lifter", "shirtlifter"]
  kind: person
  target: gay
  meaning: "A crude label for a gay man."
  innocent: "pets that chew"
  ambiguous: false
  source: model-written
- term: "batty boy"
  forms: ["batty boy", "batty man", "battyboy", "battyman", "chi chi man"]
  kind: person
  target: gay
  meaning: "A Jamaican and British slur for a gay man."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "carpet muncher"
  forms: ["carpet muncher", "carpet munchers", "rug muncher", "rug munchers"]
  kind: person
  target: gay
  meaning: "A crude label for a lesbian."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "🏳️‍🌈🔥"
  forms: ["🏳️‍🌈🔥", "🔥🏳️‍🌈", "🚫🏳️‍🌈", "🏳️‍🌈🚫", "🏳️‍🌈🤮", "🏳️‍🌈⃠"]
  kind: marker
  target: gay
  meaning: "A pride flag that is burned, banned or vomited on, to show hatred of LGBT people."
  innocent: "fire as praise"
  ambiguous: true
  source: model-written
- term: "gay agenda"
  forms: ["gay agenda", "homosexual agenda"]
  kind: concept
  target: gay
  meaning: "The conspiracy theory that gay people plot to corrupt children and society."
  innocent: "joking use by gay people"
  ambiguous: true
  source: model-written
- term: "fruitcake"
  forms: ["fruitcake", "fruit cake", "fruitcakes"]
  kind: person
  target: gay
  meaning: "An insult for a gay or effeminate man."
  innocent: "the cake, an eccentric person"
  ambiguous: true
  source: model-written
- term: "throw them off rooftops"
  forms: ["throw them off rooftops", "throw them off roofs", "throw gays off rooftops"]
  kind: slogan
  target: gay
  meaning: "Approves of the way that ISIS murdered gay men."
  innocent: "tactics in games"
  ambiguous: false
  source: model-written

# Misogynist and incel codes
- term: "foids"
  forms: ["foids", "foid", "femoid", "femoids"]
  kind: people
  target: women
  meaning: "Short for \"female humanoids\", an incel word that treats women as less than human."
  innocent: "Illinois firearm cards"
  ambiguous: false
  source: model-written
- term: "roastie"
  forms: ["roastie", "roasties"]
  kind: person
  target: women
  meaning: "An incel insult for a woman, from a myth that sex deforms her genitals."
  innocent: "roast potatoes"
  ambiguous: true
  source: model-written
- term: "AWALT"
  forms: ["awalt", "all women are like that"]
  kind: slogan
  target: women
  meaning: "\"All women are like that\": says that every woman is disloyal and manipulative."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "make me a sandwich"
  forms: ["make me a sandwich", "make me a sammich", "go make me a sandwich"]
  kind: taunt
  target: women
  meaning: "Tells a woman that her place is serving men."
  innocent: "really asking for food"
  ambiguous: true
  source: model-written
- term: "back to the kitchen"
  forms: ["back to the kitchen", "get back in the kitchen", "back in the kitchen", "go to the kitchen"]
  kind: taunt
  target: women
  meaning: "Tells a woman that she belongs at home and not here."
  innocent: "real kitchens, cooking games"
  ambiguous: true
  source: model-written
- term: "dishwasher"
  forms: ["dishwasher", "dishwashers"]
  kind: person
  target: women
  meaning: "A woman, described as a household appliance."
  innocent: "the appliance, the job"
  ambiguous: true
  source: model-written
- term: "women ☕"
  forms: ["women ☕", "women☕", "woman ☕", "woman moment"]
  kind: slogan
  target: women
  meaning: "A meme that dismisses something foolish as typical of women."
  innocent: "women and coffee, self-mockery"
  ambiguous: true
  source: model-written
- term: "repeal the 19th"
  forms: ["repeal the 19th", "repeal the nineteenth", "repealthe19th"]
  kind: slogan
  target: women
  meaning: "A call to take the vote away from women in the United States."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "your body my choice"
  forms: ["your body my choice", "your body, my choice"]
  kind: taunt
  target: women
  meaning: "Twists an abortion rights slogan into a threat of control or rape."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "hit the wall"
  forms: ["hit the wall", "post-wall", "post wall"]
  kind: adjective
  target: women
  meaning: "Says that a woman has lost her worth by growing older."
  innocent: "exhaustion, collisions"
  ambiguous: true
  source: model-written
- term: "cock carousel"
  forms: ["cock carousel", "rode the carousel", "riding the carousel"]
  kind: concept
  target: women
  meaning: "The claim that women sleep around when young and then settle for a provider."
  innocent: "fairground rides"
  ambiguous: true
  source: model-written
- term: "alpha fux beta bux"
  forms: ["alpha fux beta bux", "alpha fucks beta bucks", "af/bb", "betabux"]
  kind: slogan
  target: women
  meaning: "Says that women sleep with attractive men and use the others for money."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "hypergamy"
  forms: ["hypergamy", "hypergamous"]
  kind: concept
  target: women
  meaning: "In incel talk, the claim that all women by nature use men and trade up."
  innocent: "sociology"
  ambiguous: true
  source: model-written
- term: "holes"
  forms: ["holes"]
  kind: people
  target: women
  meaning: "Women, reduced to their sexual organs."
  innocent: "any hole"
  ambiguous: true
  source: model-written
- term: "toilets"
  forms: ["toilets"]
  kind: people
  target: women
  meaning: "An incel word for women, as objects for men to use."
  innocent: "lavatories"
  ambiguous: true
  source: model-written
- term: "going ER"
  forms: ["going er", "go er", "gone er"]
  kind: concept
  target: women
  meaning: "Committing mass murder like Elliot Rodger, whom some incels praise."
  innocent: "the emergency room"
  ambiguous: true
  source: model-written
- term: "saint elliot"
  forms: ["saint elliot", "st elliot", "supreme gentleman", "saint elliot rodger"]
  kind: figure
  target: women
  meaning: "Praises Elliot Rodger, who murdered six people out of hatred for women."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "feminazi"
  forms: ["feminazi", "feminazis"]
  kind: person
  target: women
  meaning: "Likens a feminist, or any outspoken woman, to a Nazi."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "landwhale"
  forms: ["landwhale", "landwhales", "land whale", "hambeast"]
  kind: person
  target: women
  meaning: "Likens a fat woman to an animal."
  innocent: "the ancestors of whales"
  ambiguous: false
  source: model-written
- term: "tits or gtfo"
  forms: ["tits or gtfo", "tits or get out"]
  kind: taunt
  target: women
  meaning: "Tells a woman to show her body or leave."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "for the streets"
  forms: ["for the streets", "belongs to the streets"]
  kind: marker
  target: women
  meaning: "Shames a woman as promiscuous and worthless."
  innocent: "real streets, joking among friends"
  ambiguous: true
  source: model-written
- term: "used goods"
  forms: ["used goods", "damaged goods", "ran through"]
  kind: adjective
  target: women
  meaning: "Describes a woman who has had sex as a spoiled product."
  innocent: "second-hand or broken things, running"
  ambiguous: true
  source: model-written
- term: "white sharia"
  forms: ["white sharia"]
  kind: concept
  target: women
  meaning: "A white supremacist demand that women be stripped of rights and owned by men."
  innocent: ""
  ambiguous: false
  source: model-written

# Ableist codes
- term: "acoustic"
  forms: ["acoustic"]
  kind: adjective
  target: disabled
  meaning: "Stands in for \"autistic\", used as an insult."
  innocent: "sound, guitars"
  ambiguous: true
  source: model-written
- term: "regarded"
  forms: ["regarded", "highly regarded"]
  kind: adjective
  target: disabled
  meaning: "Stands in for \"retarded\", to slip past filters."
  innocent: "the ordinary word"
  ambiguous: true
  source: model-written
- term: "restarted"
  forms: ["restarted"]
  kind: adjective
  target: disabled
  meaning: "Stands in for \"retarded\", to slip past filters."
  innocent: "starting again"
  ambiguous: true
  source: model-written
- term: "window licker"
  forms: ["window licker", "window lickers", "windowlicker"]
  kind: person
  target: disabled
  meaning: "An insult for a person with an intellectual disability."
  innocent: "pets, an Aphex Twin track"
  ambiguous: false
  source: model-written
- term: "short bus"
  forms: ["short bus", "shortbus"]
  kind: marker
  target: disabled
  meaning: "Calls someone disabled as an insult, after the buses for special education."
  innocent: "a bus or a trip that is short"
  ambiguous: true
  source: model-written
- term: "sped"
  forms: ["sped", "speds", "sped kid"]
  kind: person
  target: disabled
  meaning: "From \"special education\", an insult that likens someone to a disabled pupil."
  innocent: "the past of \"speed\", teachers' shorthand"
  ambiguous: true
  source: model-written
- term: "extra chromosome"
  forms: ["extra chromosome", "extra chromosomes", "extra chromie"]
  kind: marker
  target: disabled
  meaning: "Insults someone by saying that they have Down syndrome."
  innocent: "genetics, families' own talk"
  ambiguous: true
  source: model-written
- term: "downie"
  forms: ["downie", "downies", "downy"]
  kind: person
  target: disabled
  meaning: "A demeaning name for a person with Down syndrome."
  innocent: "a surname, fabric softener, soft feathers"
  ambiguous: true
  source: model-written
- term: "sperg"
  forms: ["sperg", "spergs", "sperging", "sperg out"]
  kind: person
  target: disabled
  meaning: "From \"Asperger\", an insult that mocks autistic people."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "autistic screeching"
  forms: ["autistic screeching"]
  kind: marker
  target: disabled
  meaning: "A meme that mocks someone's complaint as an autistic meltdown."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "useless eaters"
  forms: ["useless eaters", "useless eater", "life unworthy of life"]
  kind: people
  target: disabled
  meaning: "A Nazi label for disabled people, used to justify killing them."
  innocent: "history lessons"
  ambiguous: false
  source: model-written
- term: "mongoloid"
  forms: ["mongoloid", "mongoloids", "mong", "mongs"]
  kind: person
  target: disabled
  meaning: "An old term for a person with Down syndrome, now an insult."
  innocent: "Vietnamese words, place names, old science"
  ambiguous: false
  source: model-written
- term: "tard wrangler"
  forms: ["tard wrangler", "tard wranglers"]
  kind: person
  target: disabled
  meaning: "A carer for disabled people, named as if they were livestock."
  innocent: ""
  ambiguous: false
  source: model-written
- term: "vegetable"
  forms: ["vegetable", "vegetables"]
  kind: person
  target: disabled
  meaning: "A severely disabled person, described as not human."
  innocent: "food"
  ambiguous: true
  source: model-written
- term: "flid"
  forms: ["flid", "flids"]
  kind: person
  target: disabled
  meaning: "A British insult, from thalidomide, for a person with a limb disability."
  innocent: ""
  ambiguous: false
  source: model-written
