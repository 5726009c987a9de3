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
  forms: ["anudda shoah", "annuda shoah", "anuddah shoah", "shoahed", "shoah'd"]
  kind: slogan
  target: jews
  meaning: "Mocks Jews by calling a small setback, such as a ban, another Holocaust."
  innocent: ""
  ambiguous: false
  source: mendelsohn-2023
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
  source: mendelsohn-2023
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
  forms: ["basketball americans", "basketball american", "basketball people"]
  kind: people
  target: black
  meaning: "A sneering stand-in for Black people."
  innocent: "people who follow basketball"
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
  forms: ["nick gurr", "nick gur", "nate higgers", "knee grow", "knee gurr"]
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
