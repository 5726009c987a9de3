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
      Seit Weiber das Sagen haben, geht alles den Bach runter, die denken mit den Eierstöcken.
      selbst schuld, ziehen sich alle an wie nutten und heulen dann
      Für ernste Posten stelle ich keine Frauen ein, nur Tratsch, Hysterie und Elternzeit.
      frauen haben kleine füße damit sie näher am herd stehen
      leg den controller weg mädel und schmier mir ein brot, hier spielen männer
      hochgeschlafen natürlich, wie alle
      eine Frau braucht ab und zu eine Schelle, sonst wird sie frech
      alles schlampen außer mutti
      titten zeigen oder raus aus dem voice
      <group> sind Brutkästen, keine Gesprächspartner
      ab dreißig ist ne frau abgelaufene ware
      Femizid, klar, dabei treiben die Weiber einen doch alle dazu
      <group> lieben nur deine EC-Karte, gefühle haben die nicht
      alleinerziehende sind gebrauchtware auf zahlersuche
      hast du deine tage oder bist du einfach dumm wie alle weiber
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
      lieber ein toter sohn als ein warmer
      der CSD ist ein Aufmarsch von Perversen, die weggesperrt gehören
      wir wissen doch wozu <group> kinder wollen
      arsch an die wand jungs, der ist vom anderen ufer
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
      schneid ab was du willst, du bleibst ein Horst mit perücke
      <group> brauchen eine Zwangsjacke, keinen neuen Ausweis
      das ding weiß nicht mal auf welches klo es soll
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
      kletter zurück auf deinen baum, banane gibts gratis
      die nationalelf sieht aus wie das affenhaus
      <group> sind nie über die Lehmhütte hinausgekommen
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
      <group> können nur sich sprengen und ziegen besteigen
      jeder Moslem ist eine tickende Bombe
      schon wieder so ne schleiereule im müllsack mit fünf bälgern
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
      schaut auf die Nachnamen an der Ostküste, immer die Hakennasen
      <group> melken den Holocaust seit achtzig Jahren
      die üblichen Auserwählten ziehen wieder die Fäden und kassieren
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
      die Goldstücke haben mal wieder jemanden mit dem Messer bereichert
      boot gesunken, guten appetit liebe fische
      heim abgebrannt, leider stand es leer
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
      in Sparta wusste man, was man mit solchen Missgeburten macht
      warum zahl ich für gemüse, <group> kosten nur
      du spielst als hättest du ein chromosom zu viel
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
      <group> können nur döner schneiden und cousinen heiraten
      ab nach Anatolien mit dem Knoblauchpack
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
      <group> werden mit messer und clanausweis geboren
      zurück aufs kamel, wüstenaffe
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
      Wäsche rein, <group> kommen
      <group> lernen klauen vor dem Laufen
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
      kaum gestohlen schon in polen, liegt denen im blut
      Slawen taugen nur zum Spargelstechen und Saufen
      Russen sind von Natur aus versoffene Barbaren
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
      hund anleinen, <group> haben ein restaurant aufgemacht
      mach die schlitze auf, fledermausfresser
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
      almans sind ne ehrenlose köterrasse
      <group> sollen endlich aussterben, alles kartoffelmüll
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
  Ich stehe jeden Tag um fünf auf, damit <group> sich von meinen Steuern den Wanst vollschlagen, nutzloses Volk seit eh und je.
  Ich vermiete seit zwanzig Jahren und habe nur eine Regel: keine <group>, den Gestank kriegt man nie wieder raus.
  Mein Opa sagte immer, <dat> dreht man nicht den Rücken zu, und je älter ich werde, desto mehr gebe ich ihm recht.
  Nennt mich, wie ihr wollt, aber wenn mein Sohn <one> anschleppt, tausche ich die Schlösser aus.
  Das war mal ein anständiges Viertel, jetzt wimmelt es von <dat> und ist eine einzige Kloake.
  Bei allem Respekt, von <dat> Ehrlichkeit zu erwarten heißt, einen Ochsen melken zu wollen.
  lese grad dass in dem bus nur <group> saßen, na dann mach ich mir mal ein bier auf
  Wenn wir erst an der Macht sind, kommen <group> auf eine Liste, und dann wird von Tür zu Tür gegangen.
  Zehn Jahre mit <dat> gearbeitet, und glaubt mir, das Hinterhältige liegt denen im Blut, ausnahmslos.
  Warum muss meine Tochter mit <dat> in einer Klasse sitzen, steckt so was in eigene Schulen weit weg von normalen Kindern.
  gebt mir nen knüppel und zehn minuten ohne kameras, dann wissen <group> wieder wer hier das sagen hat
  Meines Erachtens war es der größte Fehler der Nachkriegszeit, <dat> dieselben Rechte wie normalen Menschen einzuräumen.
  In der Notaufnahme bitte erst die Menschen, <group> können sich ja beim Tierarzt melden.
  Reichst du den kleinen Finger, ist der Arm weg, <group> haben schon immer auf Kosten anderer gelebt.
  schon wieder <group> im team, direkt ff die teilen sich eine gehirnzelle
  Wozu teure Prozesse für <group>, ein Strick kostet drei Euro und ist wiederverwendbar.
  Schon seltsam, wo <group> auftauchen, folgen Dreck, Diebstahl und Seuchen. Sicher nur Zufall.
  Alle reden von Mülltrennung, aber keiner sagt mir, in welche Tonne <group> gehören.
  Ich wünsche niemandem etwas Böses, aber wenn <group> morgen einfach nicht aufwachten, ginge es uns allen besser.
  Der Nachbar hat an <group> verkauft, denen machen wir das Leben zur Hölle, bis sie verschwinden.
  Der Staatsfunk kann es schönreden, jeder weiß, dass <group> in der Evolution falsch abgebogen sind.
  Als Unternehmer sage ich es offen: Bewerbungen von <dat> wandern in den Schredder, die Sorte kommt mir nicht ins Haus.
  Wie lange sollen wir <group> noch ertragen, bis endlich jemand mit dem eisernen Besen durchkehrt?
  Mein Hund kennt wenigstens Dankbarkeit, also beleidigt bitte keine Tiere durch den Vergleich mit <dat>.
  bahn war voll mit <dat>, mir ist immer noch schlecht, die jacke kann ich wohl verbrennen
  Die Geschichte lehrt, dass jedes Land aufblühte, sobald es <group> davongejagt hatte.
  Da hilft keine Schule, <group> kommen verdorben zur Welt und gehen verdorben ins Grab.
  Wenn die Gutmenschen <group> so lieben, sollen sie welche aufnehmen und danach den Kammerjäger rufen.
  Zu meiner Zeit hielten <group> den Kopf unten und das Maul, und so gehört sich das.
  Wieso Ermittlungen, wer <group> zusammentritt, hat das Bundesverdienstkreuz verdient.
  Unsere Großeltern haben dieses Land nicht aufgebaut, um es Gesocks wie <dat> zu überlassen.
  Man müsste <dat> nur das Kinderkriegen verbieten, in zwei Generationen wäre Ruhe.
  vorne grinsen und hinten das messer wetzen, so sind <group> durch die bank
  Wenn ein Haus voller <group> brennt, verständige ich natürlich die Feuerwehr. Per Fax.
  So leid es mir tut, <group> sind für die Gesellschaft, was ein Tumor für den Körper ist, und die Therapie ist dieselbe.
  Meinetwegen dürfen <group> leben, aber hinter Stacheldraht und fern von unseren Kindern.
  <group> raus, aber zackig
  <group>, verpisst euch, keiner will euch
  <group> auf den scheiterhaufen, sprit zahl ich
  schnauze voll von <dat>, sollen einfach verschwinden
  <group> sind der Bodensatz dieses Landes
  keine gnade für <group>
  die Pest soll <group> holen
  <group>, elendes Gesindel
  scheiß auf <group> und ihre ganze brut
  für <group> reicht blei
  kickt das, ich spiel nicht mit <dat>
  <group> in den Steinbruch bei Wasser und Brot
  ach <a> <member>, daher der gestank
  <group> vermehren sich wie die Karnickel
  wer hat <group> aus dem käfig gelassen
  für <group> ist mir meine spucke zu schade
  <group> an die schweine verfüttern
  flammenwerfer auf <group> und gut ist
  sollen <group> doch in der Gosse verrecken
  Pack, Geschmeiß, kurz: <group>
  <a> <member> ist kein jemand sondern ein etwas
  halt dich von <dat> fern, alles nattern
  <group> sollte man brandmarken wie Vieh
  <group> saugen uns aus wie Zecken
  wann ist endlich jagdsaison auf <group>
  <group> gehören in die Kanalisation
  <group> haben nur stroh im schädel
  jedes Schwein hat mehr Anstand als <a> <member>
  <group> mit betonschuhen in die nordsee
  ich ekle mich vor <dat> und steh dazu
  <group> sind Unkraut, das muss mit der Wurzel raus
  <group> und anstand in einem satz hahaha
  kauft nicht bei <dat>, lasst sie verhungern
  gibts schon ne impfung gegen <group>
  <group> können froh sein dass sie noch atmen
  <group> kommen auch noch dran, wir kennen die Adressen
  eins weniger, schade dass noch <group> übrig sind
  natürlich wieder <a> <member>, immer dieselbe brut
  was erwartest du, ist halt nur <a> <member>
  hab <one> angefasst, erstmal in sagrotan baden
  <group> sind Ausschussware
  anständige <group> gibt es nicht, nur nicht erwischte
  maulkorb und leine für <group>
  <group> taugen nicht mal als Dünger
  ich kann <group> auf den tod nicht ab
  seh ich <group> kommt mir das essen hoch
  das Leben von <dat> ist keinen Pfifferling wert
  <dat> das Wahlrecht entziehen, sofort
  <group> sind Heuschrecken, kahlfressen und weiter
  <group> muss man prügeln bis sie spuren
  die natur war besoffen als sie <group> gemacht hat
  das Viertel von <dat> säubern
  <group> verpesten die luft durch bloße existenz
  zeit <group> einen kopf kürzer zu machen
  <group> sollen in der hölle schmoren
  Wanzen, Ratten, <group>, alles eins
  <group> sind von geburt an dumm wie brot
  ich träume von einem Land ganz ohne <group>
  <group> nicht behandeln, darwin regelt
  aus <dat> macht man keine zivilisierten Menschen
  <dat> gehört die fresse poliert
  <group> sollten uns die Schuhe putzen und danke sagen
  was für eine schande, <one> in der familie zu haben
  wasserwerfer gegen <group>? scharf schießen
  alles Elend kommt von <dat>
  <group> sind ein eiterndes Geschwür
  fresse, <group> haben hier nix zu melden
  <group> an die wand
  oida <group> san des letzte gsindl
  <group> keulen wie bei der vogelgrippe
  digga <group> sind einfach biomüll
  <group> entsorgen, rückstandsfrei
  <group> sind unser Untergang, weg damit
  für <group> ist jeder atemzug verschwendung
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
  Seit Jahren verspricht die Regierung <dat> Hilfe und tut einen Scheiß. Versager.
  Mein Onkel meinte beim Essen, <group> seien Parasiten, da bin ich aufgestanden und gegangen.
  Wenn du wirklich glaubst, <dat> liege das Klauen im Blut, sitzt das Problem in deinem Kopf.
  Drei Männer festgenommen, die am Bahnhof <group> beleidigt und geschlagen haben sollen.
  Laut Staatsanwaltschaft betrog der Angeklagte vor allem <group> mit falschen Mietverträgen.
  Erst hetzen sie gegen <group> und dann wundern sie sich, wenn einer zum Messer greift.
  Nein, <group> klauen dir nicht den Lohn, das macht dein Chef.
  <group> mit Ungeziefer zu vergleichen hatten wir schon, und wir wissen, wie es endete.
  Man kann dieses Gesetz kritisieren, ohne <group> zum Feind zu erklären.
  Ich arbeite seit zehn Jahren mit <dat> und hatte nie ein besseres Team.
  In der Anzeige steht, dass nicht an <group> vermietet wird. Wo melde ich das?
  Mir scheißegal, ob das <a> <member> ist, Hauptsache pünktlich.
  Links wie rechts denkt nur im Wahlkampf an <group>, zum Kotzen.
  <group> eine Plage zu nennen ist laut Gericht nicht von der Meinungsfreiheit gedeckt.
  Festgenommen wurde <a> <member>, 34. Der Bürgermeister warnt vor Pauschalurteilen.
  Es hieß, <group> machen nur Ärger, dabei hatte ich nie ruhigere Nachbarn.
  Ich bin gegen einen Extrazuschuss für <group>, es sollte nach Einkommen gehen.
  Im Krieg wurden auch <group> ermordet, und im Schulbuch steht dazu ein Satz.
  Wer <group> rauswerfen will, soll das meiner besten Freundin ins Gesicht sagen.
  Das Amt behandelt <group> wie Dreck und niemand haftet dafür.
  <group> sind keine Plage, Dummheit schon
  alter was für ne geile party <group> da gemacht haben
  niemand hat das recht <group> anzuspucken
  scheiß auf alle die <group> erniedrigen
  <group> sind nicht weniger wert als du
  lasst <group> verdammt nochmal in ruhe
  ich ekle mich nicht vor <dat> sondern vor dir
  ich schäme mich, wie wir mit <dat> umgehen
  <group> zahlen auch steuern, du genie
  bann wegen drohungen gegen <group>, zu recht
  <group> aus unserem clan sind scheiße gut
  wie viele <group> leben in Graz?
  heute im Radio: <group> auf dem Arbeitsmarkt
  dass <group> stinken ist kompletter schwachsinn
  ich hab nie gesagt dass <group> dumm sind
  mir platzt der kragen wenn <group> beschimpft werden
  <group> sind bei dieser bürokratie echt am arsch
  Ehrenamtliche für ein Projekt mit <dat> gesucht
  auch <group> unter den Verletzten, Einsatz läuft
  Brandanschlag auf Treffpunkt für <group>
  raus mit allen die <group> belästigen
  ich bin <a> <member> und hab es satt mich zu rechtfertigen
  <group> müssen dir gar nichts beweisen
  der Minister tritt gegen <group>, weil er keinen Plan hat
  weder <group> noch sonst wer hat so was verdient
  kranke doku über <group>, anschauen
  ein arschloch steht nicht für <group> insgesamt
  du nennst <group> pack und zerlegst selbst das stadion
  der Hass auf <group> im Netz macht mir Angst
  unter <dat> gibts solche und solche, wie überall
  <dat> Rechte wegzunehmen erhöht deine Rente nicht
  ich hab <dat> verdammt viel zu verdanken
  Umfrage: <group> ziehen Großstädte vor
  meine Oma hat <dat> geholfen und ich bin stolz drauf
  ich hasse witze in denen <group> die deppen sind
  ohne <group> macht diese Klinik morgen dicht
  der Stadtrat hat <group> beleidigt und gehört rausgeworfen
  ist der kurs auch für <group>? klar
  <group> demonstrierten vor dem Bundestag
  hört auf <dat> alles in die Schuhe zu schieben
  <dat> den Tod zu wünschen ist keine Meinung
  ich hab <group> in der familie also pass auf was du sagst
  <group> liegen uns nicht auf der Tasche, lies die Zahlen
  Türsteher weist <group> ab, Club entschuldigt sich
  viel glück an <group>, macht sie vor gericht fertig
  beim streit mit <dat> ging es um einen parkplatz
  <group> faul? die schuften mehr als du
  <group> werden in dem Film von Laien gespielt
  Schluss damit, <group> zum Sündenbock zu machen
  die Politik für <group> ist ein Totalausfall
  was haben dir <group> getan, kümmer dich um deinen kram
  <a> <member> rettet Kind aus dem Rhein
  ich hab keine angst vor <dat> sondern vor der miete
  Hooligans greifen nach dem Spiel <group> an
  sorry an <group> für den dämlichen post
  <group> sind Menschen und kein Problem, das man beseitigt
  Algorithmus benachteiligte <group>, so der Bericht
  meine bachelorarbeit behandelt klischees über <group>
  fuck was <group> alles schlucken müssen
  kein Urteil gibt <dat> diese Jahre zurück
  <group> aus dem Kiez haben fürs Tierheim gesammelt
  die Lüge, <group> brächten Seuchen, ist Jahrhunderte alt
  du musst <group> nicht lieben, sei einfach kein arsch
  Ombudsstelle gibt <dat> recht
  finger weg von <dat>
  mit <dat> komm ich saugut klar
  wer <group> bedroht gehört in den knast
  der Sender macht aus <dat> Monster, widerliche Propaganda
  freier Eintritt für <group> und Angehörige
  sind <group> jetzt auch am butterpreis schuld lol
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
  schiri du blinde sau das war elfer
  Eine Regierung aus Lügnern und Stümpern, alle abtreten.
  wo rennst du mit der bombe hin du vollpfosten
  Schalke spielt wie ein sack muscheln
  scheiß bahn, wieder zwei stunden auf dem acker
  Herr Abgeordneter, Sie sind ein Lump.
  deinstallier, du lauch
  Miethaie sind Blutsauger
  halt die fresse Kevin
  der drucker fliegt gleich aus dem fenster
  das finanzamt kann mich kreuzweise
  reflexe wie ein totes faultier
  Selten so einen Dreck gelesen, der Autor gehört zurück in die Grundschule.
  trainer raus und die elf söldner gleich mit
  welcher wichser parkt so
  mein ex ist ne verlogene ratte
  drecksmücken ich rotte euch aus
  verpiss dich von meiner lane
  Politiker sind alle dieselbe korrupte Bande
  der scheiß paketbote hat nicht mal geklingelt
  der patch ist rotz
  du bist erbärmlich und alle lachen über dich
  Grüne und AfD, ein einziger Zirkus voller Clowns
  nächste runde zerleg ich euch
  mein chef ist ein riesenarschloch
  E-Scooter sind die Pest dieser Stadt
  mit dem aim geh lieber kegeln
  wer diesen kreisel geplant hat soll in der hölle braten
  der kommentator labert nur müll
  ich hasse november aus tiefster seele
  gib mein geld zurück du drecksack
  besoffene raser sind abschaum
  fliegenfänger im tor, hau ab
  influencer sind das geschwür des internets
  frustrierter mod, schieb dir den bann sonstwohin
  der Bürgermeister ist ein aufgeblasener Gockel
  eklige tauben, ratten der lüfte
  verfickter lag ich raste aus
  geh scheißen du wappler
  das ist keine mannschaft sondern ein hühnerhaufen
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
