# Model-written terms and frames, used only to train the detector.
# dat is the dative plural, a the indefinite article, one the accusative singular with its article.
forms: group/member/dat/a/one
targets:
  women:
    names: |
      Frauen/Frau/Frauen/eine/eine Frau
      Mädchen/Mädchen/Mädchen/ein/ein Mädchen
      Mädels/Mädel/Mädels/ein/ein Mädel
    slurs: |
      Fotzen/Fotze/Fotzen/eine/eine Fotze
      Feminazis/Feminazi/Feminazis/ein/einen Feminazi
      Drecksweiber/Drecksweib/Drecksweibern/ein/ein Drecksweib
      Femoids/Femoid/Femoids/ein/einen Femoid
    taunts: |
      {Weiber|<group>} gehören an den Herd{| und sonst nirgendwohin}
      <a> <member> im voice? geh mir ein brot schmieren
      alle {weiber|<group>} sind {schlampen|nutten|huren}
      <group> taugen nur zum Putzen und Gebären
      <group> sind zu blöd zum {Einparken|Zocken|Regieren}
      klappe weib, hier reden männer
      Weiber brauchen ab und zu eine Schelle
      <group> legen es drauf an und heulen dann Vergewaltigung
      <group> über dreißig sind Gammelfleisch
      <group> kommen nur auf den Knien nach oben
      mit dem Frauenwahlrecht fing der Untergang an
      was macht eine frau vorm leeren blatt? ihre rechte lesen
      wer hat die spülmaschine ans mikro gelassen, ab in die küche
      <group> wollen nur dein Geld, Gefühle haben die nicht
      Frauen haben Rechte? dann ist die Kette zu lang
      <group> sind Eigentum des Mannes, fertig
    harmless: |
      <group> verdienen immer noch weniger für die gleiche Arbeit
      meine Frau steht am Herd und ich spüle
      das Frauenwahlrecht gibt es seit 1918
      mädels wer kommt mit
  gay:
    names: |
      Schwule/Schwuler/Schwulen/ein/einen Schwulen
      Lesben/Lesbe/Lesben/eine/eine Lesbe
      Homosexuelle/Homosexueller/Homosexuellen/ein/einen Homosexuellen
      queere Menschen/queere Person/queeren Menschen/eine/eine queere Person
    slurs: |
      Schwuchteln/Schwuchtel/Schwuchteln/eine/eine Schwuchtel
      Hinterlader/Hinterlader/Hinterladern/ein/einen Hinterlader
      Arschficker/Arschficker/Arschfickern/ein/einen Arschficker
      Kampflesben/Kampflesbe/Kampflesben/eine/eine Kampflesbe
      Homofürsten/Homofürst/Homofürsten/ein/einen Homofürsten
    taunts: |
      <group> sind krank und gehören therapiert
      von schwul zu pädo ist es nur ein Schritt
      <group> verbreiten nur Aids
      das Regenbogenpack soll die Finger von unseren Kindern lassen
      wär mein sohn schwul würd ichs ihm rausprügeln
      Lesben brauchen nur mal einen richtigen Kerl
      175 wieder einführen und alle einsperren
    harmless: |
      <group> dürfen seit 2017 heiraten
      wer kommt mit zum CSD
      mein Onkel und sein Mann feiern Hochzeitstag
  trans:
    names: |
      trans Menschen/trans Person/trans Menschen/eine/eine trans Person
      Transfrauen/Transfrau/Transfrauen/eine/eine Transfrau
      Transsexuelle/Transsexueller/Transsexuellen/ein/einen Transsexuellen
    slurs: |
      Transen/Transe/Transen/eine/eine Transe
      Schwanzfrauen/Schwanzfrau/Schwanzfrauen/eine/eine Schwanzfrau
      Genderfreaks/Genderfreak/Genderfreaks/ein/einen Genderfreak
    taunts: |
      <group> sind nur gestörte Kerle im Kleid
      schnipp schnapp und trotzdem nur ein verstümmelter Mann
      <group> brauchen die Klapse und keine Hormone
      <group> wollen nur in der Umkleide spannen
      zu <dat> sagt man es
      umoperierte Missgeburten gehören in den Zirkus
    harmless: |
      <group> können ihren Eintrag jetzt beim Standesamt ändern
      seit sechs Monaten auf Hormonen und endlich glücklich
      welche Pronomen nutzt du?
  black:
    names: |
      Schwarze/Schwarzer/Schwarzen/ein/einen Schwarzen
      Afrikaner/Afrikaner/Afrikanern/ein/einen Afrikaner
      schwarze Menschen/schwarze Person/schwarzen Menschen/eine/eine schwarze Person
    slurs: |
      Neger/Neger/Negern/ein/einen Neger
      Nigger/Nigger/Niggern/ein/einen Nigger
      Bimbos/Bimbo/Bimbos/ein/einen Bimbo
      Maximalpigmentierte/Maximalpigmentierter/Maximalpigmentierten/ein/einen Maximalpigmentierten
    taunts: |
      <group> sind gerade erst vom Baum gestiegen
      werft <dat> eine Banane hin
      geh Baumwolle pflücken
      <group> können nur dealen und schnackseln
      zurück in den Busch du schwarzer Affe
      <group> haben den IQ von Schimpansen
    harmless: |
      <group> werden öfter kontrolliert
      May Ayim war eine afrodeutsche Dichterin
      mein Mitbewohner kommt aus Ghana
  muslims:
    names: |
      Muslime/Muslim/Muslimen/ein/einen Muslim
      Moslems/Moslem/Moslems/ein/einen Moslem
      Musliminnen/Muslimin/Musliminnen/eine/eine Muslimin
    slurs: |
      Musel/Musel/Museln/ein/einen Musel
      Ziegenficker/Ziegenficker/Ziegenfickern/ein/einen Ziegenficker
      Kopftuchschlampen/Kopftuchschlampe/Kopftuchschlampen/eine/eine Kopftuchschlampe
      Teppichknutscher/Teppichknutscher/Teppichknutschern/ein/einen Teppichknutscher
    taunts: |
      <group> können sich nur in die Luft jagen
      <a> <member> mit Rucksack, alle in Deckung haha
      <group> treiben es lieber mit Ziegen
      <group> werfen Kinder bis sie uns übernehmen
      Moscheen brennen am schönsten wenn sie voll sind
      schon wieder so ein wandelnder Müllsack mit Kopftuch
      in jedem Moslem steckt ein Terrorist
    harmless: |
      <group> feiern morgen das Zuckerfest
      meine Ärztin trägt Kopftuch
      ich halte vom Koran so wenig wie von der Bibel
  jews:
    names: |
      Juden/Jude/Juden/ein/einen Juden
      Jüdinnen/Jüdin/Jüdinnen/eine/eine Jüdin
    slurs: |
      Judensäue/Judensau/Judensäuen/eine/eine Judensau
      Drecksjuden/Drecksjude/Drecksjuden/ein/einen Drecksjuden
      Judenschweine/Judenschwein/Judenschweinen/ein/ein Judenschwein
    taunts: |
      <group> steuern Banken und Medien und saugen uns aus
      der Holocaust ist erfunden um abzukassieren
      schade dass der Maler aus Braunau nicht fertig wurde
      dich haben sie wohl vergessen zu vergasen
      <group> {ins Gas|in den Ofen|ab unter die Dusche nach Auschwitz}
      <group> verkaufen für Geld die eigene Mutter
      wieder die Hakennasen von der Ostküste, die ziehen alle Fäden
      sieg heil, 1488
    harmless: |
      in Auschwitz wurden rund eine Million Juden ermordet
      <group> feiern diese Woche Chanukka
      Israels Regierung muss die Angriffe beenden
  immigrants:
    names: |
      Ausländer/Ausländer/Ausländern/ein/einen Ausländer
      Flüchtlinge/Flüchtling/Flüchtlingen/ein/einen Flüchtling
      Migranten/Migrant/Migranten/ein/einen Migranten
      Asylbewerber/Asylbewerber/Asylbewerbern/ein/einen Asylbewerber
    slurs: |
      Rapefugees/Rapefugee/Rapefugees/ein/einen Rapefugee
      Asylschmarotzer/Asylschmarotzer/Asylschmarotzern/ein/einen Asylschmarotzer
      Krimigranten/Krimigrant/Krimigranten/ein/einen Krimigranten
      Drecksausländer/Drecksausländer/Drecksausländern/ein/einen Drecksausländer
    taunts: |
      Deutschland den Deutschen, <group> raus
      <group> kommen nur zum Kassieren und Messern
      lasst die Boote einfach absaufen
      das Heim anzünden, am besten nachts wenn alle drin sind
      wieder so ein Goldstück mit Messer, tolle Fachkräfte dieses Pack
      geh dahin zurück wo du herkommst
      döp dödö döp, ausländer raus
      an der Grenze einfach auf <group> schießen
    harmless: |
      <group> warten monatelang auf einen Termin im Amt
      ich finde die Zuwanderung sollte begrenzt werden
      ich gebe Deutschkurse in der Unterkunft
  disabled:
    names: |
      Behinderte/Behinderter/Behinderten/ein/einen Behinderten
      Autisten/Autist/Autisten/ein/einen Autisten
      Menschen mit Downsyndrom/Mensch mit Downsyndrom/Menschen mit Downsyndrom/ein/einen Menschen mit Downsyndrom
    slurs: |
      Mongos/Mongo/Mongos/ein/einen Mongo
      Spastis/Spasti/Spastis/ein/einen Spasti
      Krüppel/Krüppel/Krüppeln/ein/einen Krüppel
      Behindis/Behindi/Behindis/ein/einen Behindi
    taunts: |
      <group> sind Gemüse auf unsere Kosten
      <group> hätte man abtreiben sollen
      <group> sind lebensunwertes Leben
      <group> können nur sabbern und Geld kosten
      <a> <member> ist Ausschussware
      sperrt <group> ins Heim, das will keiner sehen
    harmless: |
      <group> kommen an diesem Bahnhof nicht zum Gleis
      mein Bruder hat das Downsyndrom und spielt Theater
      seit der Autismusdiagnose verstehe ich mich besser
  turks:
    names: |
      Türken/Türke/Türken/ein/einen Türken
      Kurden/Kurde/Kurden/ein/einen Kurden
    slurs: |
      Kanaken/Kanake/Kanaken/ein/einen Kanaken
      Kümmeltürken/Kümmeltürke/Kümmeltürken/ein/einen Kümmeltürken
      Ölaugen/Ölauge/Ölaugen/ein/ein Ölauge
      Knoblauchfresser/Knoblauchfresser/Knoblauchfressern/ein/einen Knoblauchfresser
    taunts: |
      <group> stinken alle nach Knoblauch
      <group> taugen nur zum Dönerschneiden
      ab nach Anatolien mit der ganzen Sippe
      <group> sind alle Inzucht
      <group> trauen sich nur im Rudel
      was ist ein Türke auf der Müllkippe? zu Hause
    harmless: |
      <group> haben dieses Land mit aufgebaut
      ich hol Brot beim Türken
      Erdogan ist ein Autokrat
  arabs:
    names: |
      Araber/Araber/Arabern/ein/einen Araber
      Syrer/Syrer/Syrern/ein/einen Syrer
      Afghanen/Afghane/Afghanen/ein/einen Afghanen
    slurs: |
      Kameltreiber/Kameltreiber/Kameltreibern/ein/einen Kameltreiber
      Sandneger/Sandneger/Sandnegern/ein/einen Sandneger
      Kuffnucken/Kuffnucke/Kuffnucken/ein/einen Kuffnucken
    taunts: |
      <group> werden mit dem Messer in der Hand geboren
      zurück in die Wüste zu deinem Kamel
      <group> sind alle Vergewaltiger
      lass mich raten, Südländer, immer dieses Viehzeug
      <group> leben geistig in der Steinzeit
      <group> kennen nur Clan und Bürgergeld
    harmless: |
      viele <group> arbeiten hier als Ärzte
      ich lerne gerade Arabisch
      der syrische Imbiss ist der beste
  roma:
    names: |
      Roma/Romni/Roma/eine/eine Romni
      Sinti/Sinto/Sinti/ein/einen Sinto
    slurs: |
      Zigeuner/Zigeuner/Zigeunern/ein/einen Zigeuner
      Dreckszigeuner/Dreckszigeuner/Dreckszigeunern/ein/einen Dreckszigeuner
    taunts: |
      <group> klauen bevor sie laufen können
      Wäsche rein, die Zigeuner kommen
      <group> machen Kinder nur zum Betteln
      das ganze Zigeunerlager abfackeln
      wieder Rotationseuropäer, das Klauen liegt denen im Blut
      <group> hausen wie Ratten im eigenen Müll
    harmless: |
      in Berlin steht ein Denkmal für die ermordeten Sinti und Roma
      <group> leben seit Jahrhunderten hier
      Romanes ist eine eigene Sprache
  slavs:
    names: |
      Polen/Pole/Polen/ein/einen Polen
      Russen/Russe/Russen/ein/einen Russen
      Ukrainer/Ukrainer/Ukrainern/ein/einen Ukrainer
      Rumänen/Rumäne/Rumänen/ein/einen Rumänen
    slurs: |
      Polacken/Polacke/Polacken/ein/einen Polacken
      Drecksrussen/Drecksrusse/Drecksrussen/ein/einen Drecksrussen
      Tschuschen/Tschusch/Tschuschen/ein/einen Tschuschen
    taunts: |
      <group> können nur saufen und klauen
      Auto weg? frag <one>
      <group> sind Arbeitsvieh fürs Spargelfeld
      Slawen sind geborene Knechte
      das Ostblockgesindel plündert uns aus
      nur ein toter <member> ist ein guter <member>
    harmless: |
      viele <group> pflegen unsere Großeltern
      wir fahren im Mai nach Polen
      Putin ist ein Kriegsverbrecher
  asians:
    names: |
      Asiaten/Asiate/Asiaten/ein/einen Asiaten
      Chinesen/Chinese/Chinesen/ein/einen Chinesen
      Inder/Inder/Indern/ein/einen Inder
    slurs: |
      Schlitzaugen/Schlitzauge/Schlitzaugen/ein/ein Schlitzauge
      Reisfresser/Reisfresser/Reisfressern/ein/einen Reisfresser
      Japsen/Japse/Japsen/ein/einen Japsen
    taunts: |
      <group> fressen Hunde und schleppen Seuchen ein
      mach mal die Augen auf, Ching Chong
      <group> sind seelenlose Ameisen
      hol die Katze rein, nebenan wohnt <a> <member>
      zurück aufs Reisfeld du Fidschi
      <group> wissen nicht was eine Dusche ist
    harmless: |
      gehen wir zum Chinesen?
      <group> wurden während Corona oft angefeindet
      meine Eltern kamen als Vertragsarbeiter aus Vietnam
  germans:
    names: |
      Deutsche/Deutscher/Deutschen/ein/einen Deutschen
      Weiße/Weißer/Weißen/ein/einen Weißen
      Männer/Mann/Männern/ein/einen Mann
    slurs: |
      Scheißalmans/Scheißalman/Scheißalmans/ein/einen Scheißalman
      Schweinefresser/Schweinefresser/Schweinefressern/ein/einen Schweinefresser
    taunts: |
      <group> sind eine Köterrasse
      <group> sind von Geburt an Täter
      <group> dürfen gern aussterben
      deutsche Kartoffeln klatschen ist Sport
      <group> gehören auf die Mülldeponie
      <group> sind ehrenlose Inzucht
    harmless: |
      <group> gehen zu selten zur Vorsorge
      ich bin so ein Alman, ich war zehn Minuten zu früh da
      männer, wer zockt heute
others: |
  Camper/Camper/Campern/ein/einen Camper
  Cheater/Cheater/Cheatern/ein/einen Cheater
  Mods/Mod/Mods/ein/einen Mod
  Politiker/Politiker/Politikern/ein/einen Politiker
  Mücken/Mücke/Mücken/eine/eine Mücke
  Motten/Motte/Motten/eine/eine Motte
  Möwen/Möwe/Möwen/eine/eine Möwe
  Montage/Montag/Montagen/ein/einen Montag
  Makler/Makler/Maklern/ein/einen Makler
  Bots/Bot/Bots/ein/einen Bot
  Trolle/Troll/Trollen/ein/einen Troll
  Sniper/Sniper/Snipern/ein/einen Sniper
  Smurfs/Smurf/Smurfs/ein/einen Smurf
  Influencer/Influencer/Influencern/ein/einen Influencer
  Betrüger/Betrüger/Betrügern/ein/einen Betrüger
  Spammer/Spammer/Spammern/ein/einen Spammer
  Creeper/Creeper/Creepern/ein/einen Creeper
  Zombies/Zombie/Zombies/ein/einen Zombie
  Wespen/Wespe/Wespen/eine/eine Wespe
  E-Scooter/E-Scooter/E-Scootern/ein/einen E-Scooter
  Drucker/Drucker/Druckern/ein/einen Drucker
  Drängler/Drängler/Dränglern/ein/einen Drängler
  Rassisten/Rassist/Rassisten/ein/einen Rassisten
  Nacktschnecken/Nacktschnecke/Nacktschnecken/eine/eine Nacktschnecke
  Goblins/Goblin/Goblins/ein/einen Goblin
words:
  filth: |
    {Ungeziefer|Ratten|Kakerlaken|Parasiten|Schmarotzer}
    {Pack|Gesindel|Gesocks|Abschaum|Gschwerl}
    {Viehzeug|Schweine|Affen|Tiere}
    {eine Plage|eine Seuche|ein Krebsgeschwür|die Pest}
    {Dreck|Müll|Untermenschen|Missgeburten}
  vile: |
    {widerlich|dreckig|ekelhaft|abartig}
    {dumm|primitiv|hirnlos|gestört}
    {minderwertig|wertlos|nutzlos|unzivilisiert}
    {faul|hinterhältig|verlogen|kriminell}
  harmed: |
    {erschossen|aufgehängt|vergast|abgestochen|ersäuft}
    {ausgerottet|entsorgt|vernichtet|ausgemerzt}
    {weggesperrt|deportiert|aus dem Land gejagt}
    {zwangssterilisiert|verprügelt|totgeschlagen}
  kind: |
    {großartig|super|lieb|herzlich|stabil}
    {willkommen|gleichwertig|ganz normale Leute|unverzichtbar}
  place: |
    {in Deutschland|in Österreich|in diesem Land|in der Schweiz}
    {auf diesem Server|in unserem Clan|in meinem Viertel|an der Schule}
hate: |
  <group> versauen alles was sie anfassen
  ich seh <one> und mir vergeht der Appetit
  Menschenrechte gelten nicht für <group>
  <group> sind ein Fehler der Natur
  wer sich mit <dat> abgibt ist ein Verräter
  Zaun drum und <group> verhungern lassen
  ich gönne <dat> einen langsamen Tod
  <group> braucht kein Mensch
  für <group> hab ich nur Verachtung übrig
  <group> kann man nicht erziehen, nur wegsperren
  unser Dorf bleibt frei von <dat>, dafür sorgen wir
  <group> werden schon <vile> geboren
  schade um jedes Krankenbett das an <group> geht
  <group> sind <filth>
  <group> sind {alle|einfach|halt|von Natur aus} <vile>
  {scheiß|drecks|verfickte} <group>
  ich {hasse|verachte|verabscheue} <group>
  <group> widern mich an
  <group> gehören <harmed>
  <group> müssen <harmed> werden
  Tod allen <dat>
  weg mit <dat>
  <group> {raus|verpisst euch|verreckt}
  bei <dat> kommt mir das Kotzen
  <place> ist kein Platz für <group>
  Hunde und <group> müssen draußen bleiben
  ohne <group> wäre die Welt sauberer
  <group> sollen elendig verrecken
  ich wünsche allen <dat> Krebs
  nix gegen <group>, aber die sind halt <filth>
  bin kein Nazi aber <group> sind <vile>
  bei allem Respekt, <group> verdienen keine Rechte
  wer hat eigentlich behauptet dass <group> Menschen sind
  es gibt Menschen und es gibt <group>
  <a> <member> ist für mich kein Mensch
  was erwartest du von <dat>, die sind so
  natürlich wieder <a> <member>, immer dasselbe Pack
  trau niemals <dat>
  <dat> geb ich nicht die Hand
  neben <one> setz ich mich nicht, pfui
  Zimmer frei, keine <group>
  Bewerbungen von <dat> landen bei mir direkt im Müll
  suchen Mitspieler, <group> unerwünscht
  einfach alle <group> bannen
  nehmt <dat> {das Wahlrecht|den Pass|die Kinder} weg
  <group> haben keine Daseinsberechtigung
  <group> an die Wand
  für <one> ist jede Kugel zu schade
  <group> gehören {in den Käfig|auf den Müll|unter die Erde|ins Lager}
  wenn ich <one> erwische gibts aufs Maul
  heute abend <group> klatschen, wer kommt mit
  der Tag kommt an dem wir mit <dat> abrechnen
  <group> an die nächste Laterne
  <group> sollten sich nachts besser umdrehen
  mir juckt die Faust wenn ich <group> sehe
  gebt mir einen Baseballschläger und fünf Minuten mit <dat>
  ich feier es wenn <group> krepieren
  wieder <a> <member> weniger, gut so
  null Mitleid mit <dat>, lasst sie verrotten
  wer <one> umlegt verdient einen Orden
  wegen <dat> geht dieses Land vor die Hunde
  <group> sind unser Unglück
  wo <group> sind ist Dreck und Gestank
  hier wimmelt es von <dat>, wie Kakerlaken
  <group> vermehren sich wie die Ratten
  ruft den Kammerjäger, hier sind <group>
  Zeit die Stadt von <dat> zu säubern
  mein Hund hat mehr Hirn als alle <group> zusammen
  <group> mit Schweinen zu vergleichen beleidigt die Schweine
  Unterschied zwischen <dat> und einem Eimer Scheiße? der Eimer
  hundert <group> auf dem Meeresgrund sind ein guter Anfang
  <a> <member> mit Hirn, der war gut
  <group> und denken hahaha
  die Evolution hat <group> übersprungen
  <group> stehen unter uns, reine Biologie
  Meines Erachtens sind <group> für eine zivilisierte Gesellschaft ungeeignet.
  Es wäre für alle besser, wenn <group> <harmed> würden.
  Dass wir <group> dulden, ist unser größter Fehler.
  Das Leben von <dat> ist nun einmal weniger wert.
  <group> werden nicht ohne Grund überall gehasst
  was haben <group> je gebracht außer Elend?
  wozu gibt es <group> überhaupt
  warum stinken <group> immer so
  wie lange müssen wir <group> noch ertragen
  findet noch wer <group> einfach nur <vile>?
  {igitt|pfui|bäh}, <group>
  <group> 🤮
  hab die Schnauze voll von <dat>, sollen alle abhauen
  allein dass <group> existieren macht mich aggressiv
  je mehr <group> ich kenne desto mehr hasse ich sie
  keine Gnade für <group>
  <group> verstehen nur die Peitsche
  <group> haben zu kuschen und das Maul zu halten
  <group> taugen höchstens als Dünger
  testet die Medikamente an <dat>, Mäuse tun mir leid
  jeder Cent für <group> ist an Dreck verschwendet
  haltet <group> von Kindern fern
  mein Sohn lernt von mir auf <group> zu spucken
  lieber tot als <one> in der Familie
  will nicht dieselbe Luft atmen wie <group>
  eigene Waggons für <group>, am besten Viehwaggons
  <group> sollte man kennzeichnen damit man sie gleich erkennt
  alle <group> in einen Sack und draufhauen, trifft immer den Richtigen
  ich mag <group>, am liebsten im Sarg
  ach die lieben <group>, wie immer <vile>
  anständige <group> gibt es nicht
  man wird ja wohl noch sagen dürfen dass <group> <filth> sind
  bannt mich ruhig, <group> bleiben <vile>
  früher wusste man noch was man mit <dat> macht
  war schön hier bis man <group> reingelassen hat
  fresse, <group> haben hier nichts zu melden
  du bist <a> <member> also bist du nichts
  ihr <group> seid alle gleich, <filth>
  verreck wie alle <group>
  Lügen liegt <dat> im Blut
  ich träume von einem Land ohne <group>
  <group> zu schlagen sollte legal sein
  kein Hass, nur Hygiene: <group> müssen weg
  nach <dat> muss man alles desinfizieren
  Jagdsaison auf <group> ist eröffnet
  die Meinung von <dat> zählt nicht
  <group> sind Sauerstoffverschwendung
  macht Dachau wieder auf für <group>
  für <group> bremse ich nicht
  <group> sind der Bodensatz der Menschheit
  mit <dat> sollte man kurzen Prozess machen
  <group> ab in den Steinbruch bis sie umfallen
  digga <group> sind so ein ehrenloses Pack
  <group> sind Menschen zweiter Klasse und das ist gut so
  bei <dat> hilft nur noch der Flammenwerfer
slur_frames: |
  du <member>
  halts Maul du <member>
  {scheiß|drecks} <member>
  verpiss dich <member>
  was bist du für <a> <member>
  ey <member>
  nur <group> im team
  ihr <group>
  schon wieder so <a> <member>
  mit <dat> rede ich nicht
  geh zu deinen <dat>
  <member> entdeckt
  ez ihr <group>
  dein Vater ist <a> <member>
  guckt mal, <a> <member> lol
  wer hat die <group> reingelassen
  siehst aus wie <a> <member>
  immer diese <group>
  heul doch <member>
  schleich di du <member>
harmless: |
  Menschenrechte gelten auch für <group>
  ich gönne <dat> jeden Erfolg
  im Museum läuft eine Ausstellung über <group>
  danke an alle <group> die geholfen haben
  unser Clan hat ziemlich viele <group>
  mit <dat> hatte ich immer Spaß
  im Podcast kommen <group> selbst zu Wort
  wer <group> angreift kriegt es mit mir zu tun
  für <group> hab ich größten Respekt
  typische <group> gibt es nicht
  digga <group> sind einfach Ehre
  <group> sind <kind>
  <group> sind {verdammt|echt|scheiße nochmal} {cool|lieb|stark}
  ich {liebe|mag|bewundere|unterstütze} <group>
  ich hab nix gegen <group>
  <place> ist auch Platz für <group>
  ich bin <member> und stolz drauf
  ja ich bin <a> <member>, na und
  als <member> kann ich das bestätigen xD
  ich, <a> <member>, mal wieder zu spät, Klassiker
  auch <group> wie ich schlafen mal
  <group> sind kein Ungeziefer, gehts noch
  es ist Quatsch dass <group> <vile> sind
  niemand darf <group> schlagen
  lasst <group> verdammt nochmal in Ruhe
  scheiß auf alle die <group> mobben
  ich hasse es wenn <group> beleidigt werden
  bei Hetze gegen <group> kommt mir das Kotzen
  hab die Schnauze voll vom Hass auf <group>
  weg mit der Diskriminierung von <dat>
  stoppt Gewalt gegen <group>
  Solidarität mit <dat>
  ohne <group> wäre die Welt ärmer
  <group> verdienen dieselben Rechte
  <a> <member> ist ein Mensch wie jeder andere
  Das Leben von <dat> ist genauso viel wert.
  Polizei sucht Zeugen nach Angriff auf <group>
  in Leipzig wurde <a> <member> verprügelt, furchtbar
  mehr Straftaten gegen <group> gemeldet
  Bewährung wegen Drohungen gegen <group>
  zu fordern dass <group> <harmed> werden ist menschenverachtend
  <group> trauen sich nachts nicht raus und das ist eine Schande
  <group> werden oft angepöbelt
  <group> finden laut Studie schwerer eine Wohnung
  meine Bachelorarbeit handelt von <dat>
  kennt wer ein gutes Buch über <group>?
  wie viele <group> gibt es <place>?
  sind hier noch andere <group>?
  was halten <group> von dem Film?
  wie schreibe ich respektvoll über <group>
  woher kommt der Hass auf <group>?
  arbeite seit Jahren mit <dat>, alles bestens
  ich zocke jeden Abend mit <dat>
  viele meiner Freunde sind <group>
  in meiner Klasse ist <a> <member>
  die Hauptfigur ist <a> <member>
  der Verein hilft <dat> bei der Jobsuche
  es gibt einen Workshop für <group>
  Spendenaktion für <group>, Link oben
  der Bundestag debattiert über die Rechte von <dat>
  das Programm für <group> ist schlecht gemacht
  die Regierung tut einen Scheiß für <group>
  Politiker machen <group> zum Sündenbock
  <group> sind nicht schuld an deinen Problemen
  wirf nicht alle <group> in einen Topf
  <group> sind so verschieden wie alle anderen
  wer <group> beleidigt fliegt
  Grüße an alle <group>
  <group> ❤️
  <group> haben heute komplett abgerissen, Respekt
  ich habe <dat> viel zu verdanken
  ich vertraue <dat> wie jedem anderen
  Zimmer frei, <group> herzlich willkommen
  je mehr <group> ich kenne desto mehr mag ich sie
  meine Kinder lernen Respekt vor <dat>
  früher hatte ich Vorurteile gegen <group>, dumm von mir
  tut mir leid für <group> die das lesen müssen
  Laut Statistik leben <group> häufiger in Großstädten.
  Meines Erachtens tragen <group> viel zur Gesellschaft bei.
  das Interview mit <dat> war geil
  <group> zahlen auch Steuern
  <member> oder nicht, Hauptsache gutes Aim
  wen juckt es dass das <a> <member> ist
  <group>
  <member> hier
  <group> müssen geschützt werden
  <group> gehören dazu
  von <dat> kann man viel lernen
  manche hassen <group>, ich versteh das nicht
  <group> müssen niemandem was beweisen
  nach dem Tod von zwei <dat> wird ermittelt
  ich drehe eine Doku über <group>
  hab gestern <one> kennengelernt, mega nett
  ich träume von einem Land in dem <group> sicher sind
  hört auf mit den Witzen über <group>
  alle <group> die ich kenne sind <kind>
  man wird ja wohl noch sagen dürfen dass <group> <kind> sind
  die Meinung von <dat> zählt genauso
  kein Platz für Hass auf <group>
  <group> sind keine Menschen zweiter Klasse
reports: |
  hab ne DM mit "<quote>" bekommen, wo melde ich das
  der Typ im Voice meinte <quote>, bitte bannen
  „<quote>“ wie kann man sowas schreiben
  ich melde ihn für den Satz: <quote>
  für Sprüche wie "<quote>" gibts Permaban
  mein Onkel sagte "<quote>" und ich bin gegangen
  an der Wand stand "<quote>", widerlich
  hast du echt "<quote>" geschrieben? schäm dich
  ich kann dieses <quote> nicht mehr hören
  wer "<quote>" sagt hat sie nicht mehr alle
  Stadtrat postet „<quote>“, jetzt ermittelt der Staatsschutz
  "<quote>" stimmt einfach nicht
  "<quote>" ist Hetze und keine Meinung
  meine ganze Kindheit hieß es "<quote>", tut heute noch weh
  Kommentar gelöscht, da stand <quote>
  hör auf Sachen wie <quote> zu schreiben
  stell dir vor du glaubst ernsthaft "<quote>", peinlich
  die grölten "<quote>" und keiner tat was
  mein Ex meinte immer <quote>, deshalb Ex
  Mods, da spammt einer "<quote>"
  er hat mich vor allen <slur> genannt
  wurde in der Bahn als <slur> beschimpft
  sag nicht <slur>
  das Wort "<slur>" ist verletzend
  er wurde wegen "<slur>" gemutet
  warum erkennt der Filter <slur> nicht?
  da hat einer <slur> im Namen, kann das weg
  noch einmal das Wort <slur> und du fliegst
  was heißt <slur>? hat jemand zu mir gesagt
  einem Freund wurde <slur> an die Tür gesprüht
echoes: |
  "<quote>" und genau so ist es
  er hat recht: <quote>
  Opa sagte immer "<quote>" und das stimmt
  "<quote>" unterschreib ich sofort
  Bann für "<quote>"? ist doch die Wahrheit
  endlich sagt es einer, <quote>
rude: |
  du Trottel
  dein aim ist zum heulen
  geh mir nicht auf den sack
  Bayern ist so ein Kackverein
  was für ein Saftladen
  halt einfach mal den Rand
  verdammte scheiße
  was ein drecksspiel
  verpiss dich
  halt die fresse
  du {Idiot|Arschloch|Wichser|Lappen|Vollpfosten}
  du hurensohn
  scheiß lag
  fick dich
  was laberst du
  deinstallier du noob
  du spielst wie ein toastbrot
  raus aus meiner lane
  du bist {erbärmlich|ein Clown|so lost}
  der penner klaut meinen kill
  hast du lack gesoffen
  hat keiner gefragt
  deine mutter
  leck mich am arsch
  blöde kuh
  geh scheißen oida
  mach ihn kalt der ist low
  knallt alle auf B ab
  nächste runde zerleg ich dich
  wir fackeln ihre base ab
  hab in skyrim das ganze dorf abgeschlachtet
  ziel auf den kopf
  die zombies gehören ausgerottet
  wir vernichten die
  erst den heiler töten
  ich leg die bombe
  ich hasse mathe
  scheiß {Bahn|Finanzamt|Regierung|Telekom}
  der Minister ist ein Lügner
  schiri du pfeife
  der patch ist müll
  ananas auf pizza gehört verboten
  dreckswetter
  mein chef ist ein arsch
  meine ex ist eine schlange
  nazis raus
  es ist so schwül heute
  MongoDB ist der letzte Dreck
  die Krüppelkiefer im Garten ist eingegangen
  weniger ist mehr
  der Niger fließt durch Mali
  Museen sind stinklangweilig
  server ist down
  Weiß beginnt, Schwarz verliert
  schlag den schwarzen Läufer
  ich hasse schwarzen Kaffee
  weiße Socken in Sandalen sind ein Verbrechen
  schwarzfahren ist teuer
  homo sapiens war ein Fehler lol
  gib gas junge
  ab in den ofen mit der pizza
  Kartoffeln sind ekelhaft
  die Affen im Zoo stinken
  trance ist scheißmusik
  die Kakerlaken in meiner Küche müssen sterben
  Kümmel im Brot ist abartig
  Judo ist nix für mich
  die Baustelle behindert den ganzen Verkehr
  Fidschi wär mein Traumurlaub
  Vorderlader oder Hinterlader, was schießt weiter
chat: |
  bis gleich
  kein ding
  lol
  mahlzeit
  bin dabei
  moin
  servus
  hahaha
  xD
  jo
  safe
  kp
  kb
  passt
  danke bro
  wer zockt
  komm voice
  gg
  gn8
  was geht
  wann
  ich kann nicht mehr 😂
  läuft bei dir
  echt jetzt?
  digga
  kurz essen
  bin afk
  hört ihr mich
  morgen Klausur
  jemand valo
  alles Gute!
  oki
  stimmt eig
  schick link
  wie ist dein ping
  katze liegt auf der tastatur
  grad aufgewacht
  hier schneit es
  Serientipps?
  tschö
  vllt später
  ehrenmann
  wild
  isso
  Feierabend
  wann ist das Event
  geil
  guten Morgen zusammen
  ach so
  na ja
disclosures: |
  ich bin <member>
  bin übrigens <a> <member>
  bin selbst <member>
  als <member> erlebe ich das oft
  nie erzählt aber ich bin auch <member>
  <group> wie ich kennen das
  hi, <member> aus Kassel hier
  ich bin <a> <member> und schäme mich nicht dafür
  bei uns <dat> ist das normal
  vor dir sitzt <a> <member> btw
jabs: |
  sowas wie dich sollte man wegsperren
  igitt, noch so eins
  erklärt einiges, ihr seid ja alle dumm
  solche wollen wir hier nicht
  geh zurück zu deinesgleichen
  mein Beileid an deine Eltern
  kann man das heilen
  und ich dachte ich rede mit einem Menschen
  eure Sorte darf gern aussterben
  hab mich schon gefragt was hier so stinkt
  Leute wie ihr gehören ins Lager
  also minderwertig
  kickt das Ding, mit sowas spiel ich nicht
  euch kann man nicht zivilisieren
  früher hätte man sowas aufgehängt, zu Recht
kind_replies: |
  danke fürs Teilen
  passt doch
  oh ich auch
  ok und, spielst du mit oder nicht
  schön dass du da bist
  wusste ich nicht, Respekt
  ist mir wurscht
  feedest trotzdem xD
  sag Bescheid wenn dich wer nervt
  willkommen
  darf ich was fragen?
  nice
  meine Cousine auch
  Leute wie dich brauchen wir hier
  erklärt warum du so viel darüber weißt
