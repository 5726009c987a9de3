# Model-written terms and frames, used only to train the detector.
# that is the singular demonstrative.
forms: group/member/that
targets:
  women:
    names: |
      vrouwen/vrouw/die
      meiden/meid/die
      meisjes/meisje/dat
    slurs: |
      kutwijven/kutwijf/dat
      feminazi's/feminazi/die
      kechs/kech/die
      spermaemmers/spermaemmer/die
    taunts: |
      het enige recht van de vrouw is het aanrecht
      een <member> in de voice? ga een broodje smeren
      {wijven|<group>} horen in de keuken en verder nergens
      alle {wijven|<group>} zijn {hoeren|sletten|golddiggers}
      <group> zijn alleen goed voor baren en poetsen
      <group> zijn te dom om {auto te rijden|te gamen|een land te besturen}
      bek dicht mens, de mannen praten
      een wijf moet af en toe een tik hebben
      <group> lokken het zelf uit en janken dan verkrachting
      een <member> boven de dertig is over de datum
      <group> komen alleen op hun knieën hogerop
      vrouwenkiesrecht was het begin van het einde
      waarom hebben <group> kleine voeten? staan ze dichter bij het fornuis
      een <member> is gewoon een afwasmachine met tieten
      <group> zijn hysterisch en hebben een baas nodig
      <group> zijn bezit van hun man, klaar
      Sinds wijven de baas zijn gaat alles naar de klote, die denken met hun eierstokken.
      ze vroeg erom, ze kleden zich allemaal als sletten en dan janken
      Ik neem geen <group> aan voor serieus werk, dat is alleen roddel, hysterie en verlof.
      leg die controller neer meisje en smeer een boterham, dit is voor mannen
      omhoog geneukt natuurlijk, zoals ze allemaal doen
      een vrouw heeft af en toe een corrigerende tik nodig
      allemaal hoeren behalve mn moeder
      tieten laten zien of de call uit
      <group> zijn broedmachines, geen gesprekspartners
      na haar dertigste is een <member> over de datum
      femicide zeggen ze, maar die wijven halen het bloed onder je nagels vandaan
      <group> houden alleen van je pinpas, gevoel hebben ze niet
      alleenstaande moeders zijn afgelikte boterhammen op zoek naar een sukkel
      ben je ongesteld of gewoon dom zoals alle wijven
    harmless: |
      <group> verdienen nog steeds minder voor hetzelfde werk
      mijn vrouw staat in de keuken en ik doe de afwas
      Aletta Jacobs streed voor het vrouwenkiesrecht
      meiden, wie gaat er mee
  gay:
    names: |
      homo's/homo/die
      lesbiennes/lesbienne/die
      homoseksuelen/homoseksueel/die
      lhbti'ers/lhbti'er/die
    slurs: |
      flikkers/flikker/die
      kankerhomo's/kankerhomo/die
      reetridders/reetridder/die
      bruinwerkers/bruinwerker/die
      vuile janetten/vuile janet/die
      kontneukers/kontneuker/die
    taunts: |
      <group> zijn ziek en moeten genezen worden
      van <member> naar pedo is een kleine stap
      <group> verspreiden alleen maar aids
      die regenboogviezeriken moeten van onze kinderen afblijven
      als mijn zoon homo is sla ik het eruit
      potten hebben gewoon een echte vent nodig
      zin om vanavond te gaan potenrammen
      liever een dode zoon dan een flikker
      de pride is een optocht van viezeriken die opgesloten horen
      we weten best waarom <group> kinderen willen
      kont tegen de muur jongens er is er een van de verkeerde kant
    harmless: |
      <group> mogen hier sinds 2001 trouwen
      wie gaat er naar de canal parade
      mijn oom en zijn man zijn 20 jaar samen
  trans:
    names: |
      transgenders/transgender/die
      trans mensen/trans persoon/die
      trans vrouwen/trans vrouw/die
    slurs: |
      omgebouwden/omgebouwde/die
      trannies/tranny/die
      genderwappies/genderwappie/die
    taunts: |
      een <member> is gewoon een gestoorde vent in een jurk
      laat je maar ombouwen, je blijft een verminkte kerel
      <group> horen in een dwangbuis
      <group> willen alleen gluren in de kleedkamer
      een <member> noem je het, geen hij of zij
      omgebouwde freaks horen op de kermis
      hak eraf wat je wil, je blijft een vent met een pruik
      <group> hebben een dwangbuis nodig, geen nieuw paspoort
      dat ding weet niet eens welke plee het moet hebben
    harmless: |
      <group> wachten jaren op de genderpoli
      ik zit een half jaar aan de hormonen en voel me top
      welke voornaamwoorden gebruik je?
  black:
    names: |
      zwarte mensen/zwarte man/die
      Afrikanen/Afrikaan/die
      Surinamers/Surinamer/die
      Antillianen/Antilliaan/die
    slurs: |
      nikkers/nikker/die
      roetmoppen/roetmop/die
      bosnegers/bosneger/die
      kankernegers/kankerneger/die
      negers/neger/die
    taunts: |
      <group> komen net uit de boom
      gooi een banaan naar <that> <member>
      ga katoen plukken zwarte aap
      <group> zijn te lui om te werken, daar was de zweep voor
      hé zwarte piet, terug naar je oerwoud
      de slavernij hadden ze nooit moeten afschaffen
      klim terug in je boom met je banaan
      Oranje lijkt de Apenheul wel met al die zwarten
      <group> zijn nooit verder gekomen dan een lemen hut
    harmless: |
      op Keti Koti herdenken we de slavernij
      <group> worden vaker staande gehouden
      ik vind roetveegpieten prima
  muslims:
    names: |
      moslims/moslim/die
      moslima's/moslima/die
      islamieten/islamiet/die
    slurs: |
      geitenneukers/geitenneuker/die
      haatbaarden/haatbaard/die
      kopvodden/kopvod/die
      zandnegers/zandneger/die
    taunts: |
      <group> kunnen alleen zichzelf opblazen
      een <member> met een rugzak, dekking haha
      <group> doen het liever met een geit
      <group> fokken door tot ze ons overnemen
      moskee in de fik, liefst op vrijdag
      elke <member> is een terrorist in de dop
      ruk die vod van haar kop
      <group> kunnen alleen ontploffen en geiten neuken
      elke <member> is een tikkende tijdbom
      weer zo'n vuilniszak met kopvod in de supermarkt
    harmless: |
      <group> vieren morgen het Suikerfeest
      mijn collega draagt een hoofddoek
      ik heb niks met de koran, ook niet met de bijbel
  jews:
    names: |
      joden/jood/die
      Joodse mensen/Joodse man/die
    slurs: |
      kankerjoden/kankerjood/die
      smouzen/smous/die
      rotjoden/rotjood/die
    taunts: |
      hamas hamas <group> aan het gas
      <group> bezitten de banken en de media en melken ons uit
      de holocaust is verzonnen om geld te vangen
      jammer dat Adolf het niet heeft afgemaakt
      ze zijn jou vergeten te vergassen
      een <member> verkoopt zijn moeder voor een cent
      wie gaat er mee op jodenjacht
      kijk naar de achternamen bij de banken, altijd die haakneuzen
      <group> melken de holocaust al tachtig jaar uit
      ssss, hoor je dat <group>, het gas staat aan
    harmless: |
      vanuit Westerbork zijn ruim honderdduizend Joden gedeporteerd
      <group> vieren deze week Chanoeka
      de regering van Israël moet stoppen met bombarderen
  immigrants:
    names: |
      asielzoekers/asielzoeker/die
      vluchtelingen/vluchteling/die
      buitenlanders/buitenlander/die
      allochtonen/allochtoon/die
      migranten/migrant/die
    slurs: |
      dobbernegers/dobberneger/die
      asielparasieten/asielparasiet/die
      kankerbuitenlanders/kankerbuitenlander/die
    taunts: |
      <group> komen alleen voor een uitkering en onze dochters
      laat die bootjes lekker zinken
      fik erin dat azc, met bewoners en al
      rot op naar je eigen land
      weer zo'n apotheker met een mes, wat een verrijking dat tuig
      <group> zijn testosteronbommen die alles aanranden
      eigen volk eerst, dat ongedierte eruit
      daar zijn de apothekers weer om ons met messen te verrijken
      bootje gezonken, eet smakelijk vissen
      azc in de fik, jammer dat het leeg was
    harmless: |
      <group> slapen buiten in Ter Apel
      ik vind dat de instroom omlaag moet
      ik geef taalles in het azc
  disabled:
    names: |
      gehandicapten/gehandicapte/die
      autisten/autist/die
      mensen met Down/persoon met Down/die
    slurs: |
      kankermongolen/kankermongool/die
      mongooltjes/mongooltje/dat
      spasten/spast/die
      kankerautisten/kankerautist/die
    taunts: |
      <group> zijn kasplantjes op onze kosten
      <group> hadden geaborteerd moeten worden
      geef <group> gewoon een spuitje
      <group> kunnen alleen kwijlen en geld kosten
      een <member> is een productiefout
      stop die kreupelen weg, niemand wil dat zien
      in Sparta wisten ze wel raad met die misbaksels
      waarom betaal ik voor kasplantjes, <group> kosten alleen geld
      je speelt alsof je een chromosoom extra hebt
    harmless: |
      <group> kunnen dit station niet in
      mijn broertje heeft down en werkt in een lunchroom
      sinds mijn diagnose autisme snap ik mezelf beter
  moroccans:
    names: |
      Marokkanen/Marokkaan/die
      marokkanen/marokkaan/die
      Arabieren/Arabier/die
      Syriërs/Syriër/die
    slurs: |
      kutmarokkanen/kutmarokkaan/die
      rifapen/rifaap/die
      makakken/makak/die
      rifratten/rifrat/die
    taunts: |
      <group> hebben stelen in hun bloed
      minder minder minder <group>
      fiets weg? zoek de dichtstbijzijnde <member>
      zeker weer licht getint, altijd dat soort ratten
      terug naar je zandbak kamelendrijver
      <group> durven alleen in roedels, net hyena's
      licht getint zeker weer, stelen zit in de genen
      rifratten op fatbikes, terug naar je berg
      <group> worden geboren met een strafblad
    harmless: |
      <group> kwamen hier ooit om hard te werken
      de tajine van mijn buurvrouw is niet normaal lekker
      Marokko speelde een geweldig WK
  turks:
    names: |
      Turken/Turk/die
      Koerden/Koerd/die
    slurs: |
      kankerturken/kankerturk/die
      kutturken/kutturk/die
    taunts: |
      <group> stinken allemaal naar knoflook
      wat is het verschil tussen een <member> en een vuilniszak? de zak wordt opgehaald
      <group> zijn achterlijke bergboeren
      ga terug naar Ankara met je hele nest
      elke <member> fraudeert, zo zijn ze gefokt
      <group> zijn alleen goed om döner te snijden
      wat is het verschil tussen een <member> en een vuilniszak? die zak wordt opgehaald
      <group> stinken naar knoflook en uitkeringsfraude
      terug naar je geitendorp, snorrenvolk
    harmless: |
      ik haal brood bij de Turkse bakker
      Erdogan is een dictator
      <group> zetten de beste thee
  poles:
    names: |
      Polen/Pool/die
      Oost-Europeanen/Oost-Europeaan/die
      Roemenen/Roemeen/die
      Bulgaren/Bulgaar/die
    slurs: |
      polakken/polak/die
      kankerpolen/kankerpool/die
      oostblokratten/oostblokrat/die
    taunts: |
      <group> kunnen alleen zuipen en jatten
      auto kwijt? vraag het een <member>
      <group> zijn werkvee voor in de kas
      dat oostblokvolk hoort in een container
      <group> worden dronken geboren
      alle <group> zijn zakkenrollers
      fiets weg? <group> in de buurt
      <group> zijn zuipende werkezels, meer niet
    harmless: |
      <group> worden uitgebuit door uitzendbureaus
      Poolse soldaten hebben Breda bevrijd
      we gaan in mei naar Polen
  asians:
    names: |
      Chinezen/Chinees/die
      Aziaten/Aziaat/die
      Molukkers/Molukker/die
    slurs: |
      spleetogen/spleetoog/die
      poepchinezen/poepchinees/die
      pindachinezen/pindachinees/die
    taunts: |
      <group> vreten honden en verspreiden corona
      doe je ogen eens open loempia
      hé sambal bij, ga terug naar China
      <group> zijn allemaal dezelfde gele mieren
      tsjing tsjang tsjong vleermuisvreter
      hou je kat binnen, er woont een <member> naast
      hou je hond binnen, de <group> hebben een zaak geopend
      doe je spleetogen open vleermuisvreter
    harmless: |
      zullen we chinees halen
      <group> zijn die hanky panky grappen zat
      oma maakte de beste rendang
  roma:
    names: |
      Roma/Roma/die
      Sinti/Sinto/die
    slurs: |
      kankerzigeuners/kankerzigeuner/die
      rotzigeuners/rotzigeuner/die
    taunts: |
      {zigeuners|<group>} stelen alles wat los zit
      let op je tas, daar lopen zigeuners
      <group> maken kinderen om te bedelen
      dat hele zigeunerkamp platbranden
      een eerlijke zigeuner moet nog geboren worden
      <group> leven als ratten in hun eigen vuil
      koper achter slot, de <group> zijn er
      <group> leren jatten voor ze kunnen lopen
    harmless: |
      ook <group> werden in de oorlog vervolgd
      het Rosenberg Trio speelt prachtige sintimuziek
      <group> hebben een eigen taal
  white:
    names: |
      witte mensen/witte man/die
      blanken/blanke/die
      Nederlanders/Nederlander/die
    slurs: |
      kankertatta's/kankertatta/die
      kankerkaaskoppen/kankerkaaskop/die
    taunts: |
      <group> zijn geboren onderdrukkers zonder ziel
      <group> wassen zich niet, vieze varkens
      tatta meisjes zijn allemaal hoeren
      tatta's slaan is gewoon sport
      <group> mogen van mij uitsterven
      <group> zijn een laf inteeltvolk
      tatta's zijn een slap ras dat mag uitsterven
      vieze kaaskoppen wassen zich nooit
    harmless: |
      <group> sturen een tikkie voor alles, ik ook
      ik ben zo wit dat ik in maart verbrand
      <group> fietsen door weer en wind
others: |
  campers/camper/die
  cheaters/cheater/die
  mods/mod/die
  politici/politicus/die
  muggen/mug/die
  teken/teek/die
  duiven/duif/die
  meeuwen/meeuw/die
  maandagen/maandag/die
  huisjesmelkers/huisjesmelker/die
  bots/bot/die
  trollen/trol/die
  snipers/sniper/die
  smurfs/smurf/die
  influencers/influencer/die
  oplichters/oplichter/die
  spammers/spammer/die
  creepers/creeper/die
  zombies/zombie/die
  wespen/wesp/die
  fatbikes/fatbike/die
  printers/printer/die
  bumperklevers/bumperklever/die
  racisten/racist/die
  spruitjes/spruitje/dat
words:
  filth: |
    {ongedierte|ratten|kakkerlakken|parasieten}
    {tuig|uitschot|schorem|gespuis|tuig van de richel}
    {beesten|varkens|apen|vee}
    {een plaag|een ziekte|een kankergezwel|de pest}
    {afval|vuilnis|stront|untermenschen}
  vile: |
    {walgelijk|smerig|goor|ranzig}
    {achterlijk|dom|hersenloos|gestoord}
    {minderwaardig|waardeloos|nutteloos|onbeschaafd}
    {lui|vals|onbetrouwbaar|crimineel}
  harmed: |
    {afgeschoten|opgehangen|vergast|afgemaakt|verzopen}
    {uitgeroeid|geruimd|opgeruimd|verdelgd}
    {opgesloten|gedeporteerd|het land uit geschopt}
    {gesteriliseerd|in elkaar geslagen|kapotgetrapt}
  kind: |
    {geweldig|top|lief|gezellig|gastvrij}
    {welkom|gelijkwaardig|gewoon mensen|onmisbaar}
  place: |
    {in Nederland|in België|in dit land|in Vlaanderen}
    {op deze server|in onze clan|in mijn wijk|op school}
hate: |
  <group> verpesten alles wat ze aanraken
  ik zie een <member> en mijn eetlust is weg
  mensenrechten gelden niet voor <group>
  stuur <group> de mijnen in tot ze omvallen
  met <group> moet je korte metten maken
  <group> zijn tweederangs en dat hoort zo
  bij <group> helpt alleen een vlammenwerper
  ik gun <group> een langzame dood
  <group> zijn een fout van de natuur
  wie met <group> omgaat is een verrader
  hek eromheen en laat <group> maar verhongeren
  <group> zijn <filth>
  <group> zijn {allemaal|gewoon|echt|van nature} <vile>
  {kanker|kut|tering|tyfus} <group>
  {vieze|gore|smerige} <group>
  ik {haat|veracht} <group>
  ik walg van <group>
  ik heb een {teringhekel|bloedhekel|pesthekel} aan <group>
  <group> moeten <harmed> worden
  alle <group> {dood|kapot|het land uit|de zee in}
  dood aan <group>
  weg met <group>
  <group> {oprotten|opkankeren|optyfen|buiten}
  ik ga over mijn nek van <group>
  <place> is geen plek voor <group>
  verboden voor honden en <group>
  zonder <group> was de wereld een stuk schoner
  <group> mogen de kanker krijgen
  van mij mogen alle <group> doodvallen
  niks tegen <group> hoor, maar ze zijn en blijven <filth>
  ik ben geen racist maar <group> zijn <vile>
  met alle respect, <group> verdienen geen rechten
  wie heeft bedacht dat <group> mensen zijn
  je hebt mensen en je hebt <group>
  een <member> is geen mens
  wat had je verwacht van een <member>, zo zijn ze
  tuurlijk weer een <member>, altijd hetzelfde tuig
  <member> zijn is een afwijking
  vertrouw nooit een <member>
  een <member> geef ik geen hand
  ik ga niet naast een <member> zitten, bah
  kamer te huur, geen <group>
  cv's van <group> gaan bij mij direct de prullenbak in
  team zoekt spelers, <group> hoeven niet te reageren
  gewoon alle <group> bannen
  pak <group> hun {stemrecht|paspoort|kinderen} af
  <group> hebben geen bestaansrecht
  <group> tegen de muur
  een kogel is nog te duur voor een <member>
  <group> horen {in een kooi|op de vuilnisbelt|onder de grond|in een kamp}
  de eerste <member> die ik zie sla ik de tanden uit de bek
  vanavond <group> meppen, wie doet mee
  er komt een dag dat we afrekenen met <group>
  <group> aan de hoogste boom
  <group> kunnen maar beter achterom kijken
  mijn handen jeuken als ik een <member> zie
  geef mij vijf minuten en een knuppel met die <group>
  ik geniet als <group> creperen
  weer een <member> minder, opgeruimd staat netjes
  nul medelijden met <group>, laat ze stikken
  wie een <member> neersteekt verdient een lintje
  door <group> gaat dit land naar de klote
  alle ellende komt van <group>
  waar <group> komen begint de stank
  het krioelt hier van de <group>, net kakkerlakken
  <group> planten zich voort als ratten
  bel de ongediertebestrijding, er zitten <group>
  tijd om de stad te zuiveren van <group>
  mijn hond is slimmer dan alle <group> bij elkaar
  <group> met varkens vergelijken is zielig voor de varkens
  verschil tussen een <member> en een emmer stront? de emmer
  honderd <group> op de zeebodem is een goed begin
  een <member> met hersens, die moet nog geboren worden
  <group> en nadenken hahaha
  de evolutie heeft <group> overgeslagen
  <group> staan onder ons, simpele biologie
  Naar mijn mening zijn <group> ongeschikt voor een beschaafde samenleving.
  Het zou voor iedereen beter zijn als <group> <harmed> werden.
  Dat we <group> tolereren is onze grootste fout.
  Het leven van een <member> is nu eenmaal minder waard.
  <group> worden niet voor niets overal gehaat
  wat hebben <group> ooit gebracht behalve ellende?
  waar zijn <group> eigenlijk goed voor
  waarom stinken <group> altijd zo
  hoe lang moeten we <group> nog dulden
  ben ik de enige die <group> <vile> vindt?
  {gadver|bah|ieuw}, <group>
  <group> 🤮
  ben <group> zo kotsbeu, dat ze allemaal oprotten
  dat <group> bestaan maakt me al woest
  hoe meer <group> ik ken hoe meer ik ze haat
  geen genade voor <group>
  <group> snappen alleen de zweep
  <group> moeten hun plek kennen en hun bek houden
  <group> zijn alleen bruikbaar als mest
  test die medicijnen maar op <group>, muizen zijn zielig
  zorg voor <group> is weggegooid geld
  hou <group> uit de buurt van kinderen
  ik leer mijn zoon om op <group> te spugen
  liever dood dan een <member> in de familie
  ik wil niet dezelfde lucht inademen als <group>
  aparte bussen voor <group> graag
  geef <group> een oormerk, dan zie je ze aankomen
  alle <group> op een boot en lek prikken
  nietje erdoor en weg met die <group>
  ik hou van <group>, vooral in een kist
  ach die lieve <group> toch, altijd even <vile>
  fatsoenlijke <group> bestaan niet
  je mag het niet zeggen maar <group> zijn <filth>
  ban me maar, <group> blijven <vile>
  vroeger wisten ze wel raad met <group>
  het was hier gezellig tot ze <group> binnenlieten
  bek houden, <group> hebben hier niks te zeggen
  je bent een <member> dus je bent niks
  jullie <group> zijn allemaal hetzelfde, <filth>
  sterf net als de rest van de <group>
  liegen zit <group> in het bloed
  ik droom van een land zonder <group>
  <group> slaan zou legaal moeten zijn
  geen haat, gewoon hygiëne: <group> eruit
  eens een <member> altijd <vile>
  na een <member> moet je alles ontsmetten
  open het jachtseizoen op <group>
  de mening van een <member> telt niet
  <group> zijn zonde van de zuurstof
  zet Westerbork maar weer open voor <group>
  <that> <member> is <vile>, net als de rest van dat soort
  voor een <member> rem ik niet
  <group> zijn het afvoerputje van de mensheid
  amai wat zijn <group> toch een vuil volk
  Ik sta elke dag om zes uur op zodat <group> van mijn belastingcenten kunnen vreten, nutteloos volk dat nooit iets heeft bijgedragen.
  Ik verhuur al twintig jaar kamers en heb één regel: geen <group>, want die lucht krijg je er nooit meer uit.
  Mijn opa zei altijd dat je <group> nooit de rug moet toekeren en hoe ouder ik word, hoe meer gelijk hij krijgt.
  Noem me wat je wilt, maar als mijn zoon met een <member> thuiskomt gaan er andere sloten op de deur.
  Dit was een nette buurt tot het hier ging krioelen van de <group>, nu is het een open riool.
  Met alle respect, eerlijkheid verwachten van <group> is als veren plukken van een kikker.
  lees net dat er alleen <group> in dat busje zaten, nou dan trek ik een biertje open
  Als wij straks aan de macht zijn komt er eerst een lijst van alle <group> en daarna gaan we de deuren langs.
  Tien jaar met <group> gewerkt en geloof me, het achterbakse zit in het bloed, niet één uitgezonderd.
  Waarom moet mijn dochter bij <group> in de klas, stop dat spul in aparte scholen ver van normale kinderen.
  geef mij een knuppel en tien minuten zonder camera's, dan weten <group> weer wie hier de baas is
  Ik ben van mening dat gelijke rechten voor <group> de grootste vergissing van na de oorlog zijn geweest.
  Op de spoedeisende hulp eerst de mensen, <group> kunnen prima bij de dierenarts terecht.
  Geef ze een vinger en ze pakken je hele hand, <group> hebben altijd op andermans zak geteerd.
  weer <group> in mn team, ff maar meteen want die delen samen één hersencel
  Waarom dure rechtszaken voor <group> als een touw drie euro kost en vaker meegaat?
  Toch apart dat overal waar <group> neerstrijken de troep, diefstal en ziektes volgen. Zal wel toeval zijn.
  Al dat gezeur over afval scheiden en niemand vertelt in welke kliko de <group> moeten.
  Ik wens niemand iets toe, maar als alle <group> morgen niet wakker werden zou het land er flink van opknappen.
  De buurman heeft aan <group> verkocht, dus we gaan ze het leven zuur maken tot ze oprotten.
  De staatsomroep kan het mooi inpakken, iedereen weet dat <group> een afslag in de evolutie hebben gemist.
  Als ondernemer zeg ik het eerlijk: brieven van <group> gaan zo de versnipperaar in, dat soort wil ik niet binnen.
  Hoelang pikken we die <group> nog voordat iemand er eindelijk de bezem door haalt?
  Mijn hond kent tenminste dankbaarheid, dus beledig dieren niet door ze met <group> te vergelijken.
  tram zat vol <group>, ben nog misselijk, denk dat ik mn jas maar verbrand
  De geschiedenis leert dat elk land dat zijn <group> eruit schopte daarna opbloeide.
  Daar helpt geen school tegen, <group> worden rot geboren en gaan rot de kist in.
  Als die deugers zo dol zijn op <group> nemen ze die maar in huis, kunnen ze daarna Rentokil bellen.
  Vroeger hielden <group> hun kop omlaag en hun bek dicht, en zo hoort het ook.
  Hoezo onderzoek, wie die <group> in elkaar heeft getrapt verdient een lintje.
  Onze grootouders hebben dit land niet opgebouwd om het aan gespuis als <group> te geven.
  Verbied <group> gewoon kinderen te krijgen en over twee generaties is het opgelost.
  in je gezicht lachen en dan een mes in je rug, zo zijn <group> stuk voor stuk
  Als er een flat vol <group> in de fik staat waarschuw ik heus de brandweer, per briefkaart.
  Het spijt me, maar <group> zijn voor de samenleving wat een tumor is voor het lichaam, en de behandeling is dezelfde.
  Van mij mogen <group> leven, mits achter prikkeldraad en ver van onze kinderen.
  <group> opzouten, allemaal
  minder <group>, het liefst nul
  <group> op de brandstapel, ik betaal de benzine
  ben die <group> spuugzat, laat ze verdwijnen
  <group> zijn het afvoerputje van dit land
  krijg allemaal de tering, <group>
  <group>, tuig van de richel
  kanker op met je <group>, vies volk
  een nekschot voor <group>
  kick dat, ik speel niet met <group>
  <group> in een werkkamp op water en brood
  oh een <member>, vandaar die stank
  <group> fokken als konijnen
  wie heeft de kooi van de <group> opengezet
  <group> zijn mijn spuug niet waard
  voer <group> aan de varkens
  vlammenwerper over die <group>
  laat <group> lekker creperen in de goot
  schorem, uitschot, kortom <group>
  een <member> is geen iemand maar een iets
  blijf weg bij <group>, het zijn adders
  <group> moet je oormerken als vee
  <group> zijn teken op onze rug
  wanneer opent het jachtseizoen op <group>
  <group> horen in het riool
  <group> hebben zaagsel in hun kop
  een varken heeft meer fatsoen dan een <member>
  <group> de Noordzee in met een stoeptegel
  ik walg van <group> en zeg geen sorry
  <group> zijn onkruid, met wortel en al eruit
  <group> en fatsoen in één zin hahaha
  koop niet bij <group>, laat ze verhongeren
  is er al een prik tegen <group>
  <group> mogen blij zijn dat ze nog ademen
  <group> komen nog aan de beurt, we weten waar ze wonen
  eentje minder, jammer van de rest van de <group>
  <group> verzieken alles wat ze aanraken
  weer een <member> hoor, altijd hetzelfde addergebroed
  wat verwacht je, het is maar een <member>
  <member> aangeraakt, even douchen met chloor
  <group> zijn productiefouten
  eerlijke <group> bestaan niet, alleen nog niet gepakte
  muilkorf en riem voor <group>
  <group> deugen niet eens als mest
  ik kan <group> niet luchten of zien
  zie ik <group> dan komt mn eten omhoog
  het leven van een <member> is geen stuiver waard
  pak <group> hun stemrecht af
  <group> zijn sprinkhanen, kaalvreten en door
  <group> moet je slaan tot ze luisteren
  de natuur was bezopen toen ze <group> maakte
  de wijk moet gezuiverd van <group>
  <group> verpesten de lucht door te bestaan
  tijd om <group> een kopje kleiner te maken
  laat <group> rotten in de hel
  bedwantsen, ratten en <group>, één pot nat
  <group> zijn te dom om te poepen
  ik droom van een land zonder één <member>
  <group> niet behandelen, laat Darwin zijn werk doen
  van <group> maak je nooit beschaafde mensen
  <group> verdienen een trap voor hun bakkes
  <group> mogen onze schoenen poetsen en dankjewel zeggen
  je zal maar een <member> in de familie hebben, wat een schande
  waterkanon op <group>? gewoon met scherp
  <group> zijn een etterende zweer
  amai <group> zijn echt crapuul, allemaal buiten
  vuile <group>, ga dood
  <group> ruimen zoals bij de vogelgriep
  <group> zijn een blok aan het been van de mensheid
  kan niet wachten tot <group> op hun knieën smeken
  <group> zijn minder waard dan het vuil onder mn nagels
  wegpesten die <group>, net zo lang tot ze breken
  met <group> deel ik nog geen bushokje, bah
  <group> zijn ratten met een BSN
slur_frames: |
  {vuile|vieze|gore} <member>
  hou je bek <member>
  {kanker|tering|kut} <member>
  rot op <member>
  wat ben jij een <member>
  hé <member>
  alleen maar <group> in dit team
  stelletje <group>
  weer zo'n <member>
  ik praat niet met <group>
  ga terug naar je <group>
  <member> gespot
  ez <group>
  je pa is een <member>
  kijk <that> <member> dan
  wie liet die <group> binnen
  je lijkt wel een <member>
  altijd die <group>
  jank maar <member>
  gij se <member>
harmless: |
  <group> zijn geen tweederangs burgers
  mensenrechten gelden ook voor <group>
  ik gun <group> het allerbeste
  er is een tentoonstelling over <group>
  gisteren een <member> leren kennen, superaardig
  dank aan de <group> die hebben geholpen
  onze clan heeft best veel <group>
  met <group> kun je goed lachen
  de podcast laat <group> zelf aan het woord
  wie aan <group> komt, komt aan mij
  <group> zijn <kind>
  <group> zijn {fucking|echt|kei|tering} {geweldig|lief|gezellig}
  ik {hou van|bewonder|steun} <group>
  ik heb niks tegen <group>
  <place> is ook plek voor <group>
  ik ben <member> en daar ben ik trots op
  ja ik ben een <member>, nou en
  als <member> kan ik dit bevestigen haha
  ik, een <member>, weer te laat, klassiek
  wij <group> slapen ook weleens
  <group> zijn geen ongedierte, doe normaal
  het is onzin dat <group> <vile> zijn
  niemand mag <group> slaan
  laat <group> godverdomme met rust
  fuck iedereen die <group> pest
  ik haat het als <group> worden uitgescholden
  ik ga over mijn nek van haat tegen <group>
  ben die hetze tegen <group> kotsbeu
  weg met discriminatie van <group>
  stop geweld tegen <group>
  solidair met <group>
  zonder <group> was de wereld een stuk saaier
  <group> verdienen dezelfde rechten
  een <member> is een mens als ieder ander
  het leven van een <member> is evenveel waard
  politie zoekt daders van aanval op <group>
  in Utrecht is een <member> in elkaar geslagen, vreselijk
  meer meldingen van geweld tegen <group>
  taakstraf voor bedreigen van <group>
  roepen dat <group> <harmed> moeten worden is strafbaar
  <group> durven niet meer over straat en dat is een schande
  <group> worden vaak nageroepen
  <group> krijgen moeilijker een stage, blijkt uit onderzoek
  mijn scriptie gaat over <group>
  kent iemand een goed boek over <group>?
  hoeveel <group> zijn er <place>?
  zijn hier nog meer <group>?
  wat vinden <group> van deze film?
  hoe schrijf ik respectvol over <group>
  waar komt die haat tegen <group> vandaan?
  ik werk al jaren met <group>, altijd prima
  ik game elke avond met een <member>
  veel van mijn vrienden zijn <group>
  er zit een <member> bij mij in de klas
  de hoofdpersoon is een <member>
  de stichting helpt <group> aan werk
  er komt een workshop voor <group>
  inzameling voor <group>, link staat hierboven
  de Kamer debatteert over de rechten van <group>
  die regeling voor <group> is slecht doordacht
  het kabinet doet geen reet voor <group>
  politici maken <group> tot zondebok
  <group> zijn niet de schuld van jouw problemen
  scheer <group> niet over één kam
  <group> heb je in alle soorten, net als iedereen
  <group> beledigen is hier een ban
  shoutout naar alle <group>
  <group> ❤️
  <group> hebben het weer geflikt, respect
  ik heb veel te danken aan <group>
  ik vertrouw een <member> net zo goed als een ander
  kamer te huur, <group> ook van harte welkom
  hoe meer <group> ik ken hoe leuker ik ze vind
  ik leer mijn kinderen respect voor <group>
  vroeger had ik vooroordelen over <group>, dom van me
  rot voor de <group> die dit moeten lezen
  Volgens het CBS wonen <group> vaker in de stad.
  Naar mijn mening dragen <group> veel bij aan de samenleving.
  dat interview met <that> <member> was vet
  <group> betalen ook gewoon belasting
  <member> of niet, als je maar goed speelt
  wat boeit het dat het een <member> is
  <group>
  <member> hier
  <group> moeten beschermd worden
  <group> horen er gewoon bij
  van <group> kun je veel leren
  sommige mensen haten <group>, ik snap dat niet
  <group> hoeven niks te bewijzen
  de dood van een <member> wordt onderzocht
  ik maak een docu over <group>
  <that> <member> van hiernaast heeft mijn band geplakt
  de typische <member> bestaat niet
  ik droom van een land waar <group> veilig zijn
  hou op met die grappen over <group>
  alle <group> die ik ken zijn <kind>
  amai die <group> kunnen nogal feesten, zalig
  je mag best zeggen dat <group> <kind> zijn
  de mening van een <member> telt net zo hard
  geen plek voor haat tegen <group>
  Het kabinet belooft <group> al jaren hulp en doet geen ene reet. Stelletje prutsers.
  Mijn oom riep met kerst dat <group> parasieten zijn en toen ben ik van tafel gelopen.
  Als je echt denkt dat stelen bij <group> in het bloed zit, zit het probleem in jouw hoofd.
  Drie mannen aangehouden die bij het station <group> uitscholden en mishandelden.
  Volgens het OM lichtte de verdachte vooral <group> op met valse huurcontracten.
  Eerst hitsen ze iedereen op tegen <group> en dan zijn ze verbaasd als iemand een mes trekt.
  Nee, <group> pikken je huis niet in, er is gewoon twintig jaar te weinig gebouwd.
  <group> met ongedierte vergelijken is eerder gedaan en we weten hoe dat afliep.
  Je kunt tegen deze wet zijn zonder <group> tot vijand te maken.
  Ik werk al tien jaar met <group> en heb nooit een beter team gehad.
  In de advertentie staat dat hij niet aan <group> verhuurt. Waar meld ik dat?
  Boeit me geen fuck of het een <member> is, als je maar op tijd komt.
  Links en rechts denken alleen in campagnetijd aan <group>, om te kotsen.
  Volgens de rechter valt <group> een plaag noemen niet onder de vrije meningsuiting.
  De verdachte is een <member> van 34. De burgemeester vraagt om niet te generaliseren.
  Ze zeiden dat <group> alleen overlast geven, maar ik heb nooit rustiger buren gehad.
  Ik ben tegen een aparte toeslag voor <group>, kijk gewoon naar inkomen.
  In de oorlog zijn ook <group> vermoord en het schoolboek wijdt er één zin aan.
  Wie roept dat <group> moeten oprotten mag dat tegen mijn beste vriendin komen zeggen.
  De overheid behandelt <group> als vuil en niemand wordt gestraft.
  <group> zijn geen plaag, domheid wel
  godverdomme wat een feest gaven die <group>, respect
  niemand heeft het recht op <group> te spugen
  fuck iedereen die <group> vernedert
  <group> zijn niet minder dan jij
  laat <group> nou eens met rust, verdomme
  ik walg niet van <group>, ik walg van jou
  ik schaam me voor hoe we met <group> omgaan
  <group> betalen ook belasting, slimmerik
  ban voor het bedreigen van <group>, terecht
  de <group> in onze clan zijn teringgoed
  hoeveel <group> wonen er in Gent?
  vanavond op de radio: <group> en werk
  dat <group> stinken is echt gelul
  ik heb nooit gezegd dat <group> dom zijn
  mijn bloed kookt als ze <group> uitschelden
  <group> hebben het kut met al die loketten
  vrijwilligers gezocht voor een project met <group>
  ook <group> onder de gewonden, hulpdiensten ter plaatse
  brand gesticht bij centrum voor <group>
  eruit met wie <group> lastigvalt
  als <member> ben ik het zat me te verantwoorden
  <group> hoeven jou niks te bewijzen
  de minister trapt naar <group> omdat ze geen plan heeft
  <group> verdienen dit niet, niemand trouwens
  ziek goeie docu over <group>
  één eikel staat niet voor alle <group>
  jij noemt <group> tuig en sloopt zelf het stadion
  de haat tegen <group> op X is eng
  onder <group> heb je van alles, net als overal
  rechten van <group> afpakken verhoogt je AOW niet
  ik heb verdomd veel aan <group> te danken
  peiling: <group> wonen liever in de stad
  mijn oma hielp <group> en daar ben ik trots op
  ik haat moppen waarin <group> de sukkel zijn
  zonder <group> gaat dit ziekenhuis morgen dicht
  die wethouder beledigde <group> en moet opzouten
  is de cursus ook voor <group>? tuurlijk
  <group> demonstreerden op het Malieveld
  hou op <group> overal de schuld van te geven
  <group> dood wensen is geen mening
  ik heb <group> in de familie dus let op je woorden
  <group> teren niet op onze zak, lees de cijfers
  portier weigert twee <group>, club biedt excuses aan
  zet hem op <group>, maak ze af in de rechtszaal
  de ruzie met die <group> ging over een parkeerplek
  <group> lui? die werken harder dan jij
  de <group> in die film zijn amateurs
  klaar met <group> als zondebok gebruiken
  het beleid voor <group> is een totale puinhoop
  wat heb jij voor last van <group>, bemoei je met jezelf
  <member> redt kind uit de gracht
  ik ben niet bang voor <group> maar voor mn huur
  hooligans vallen <group> aan na de wedstrijd
  sorry aan alle <group> voor die kuttweet
  <group> zijn mensen, geen probleem dat opgeruimd moet
  algoritme benadeelde <group>, blijkt uit rapport
  mijn scriptie gaat over vooroordelen over <group>
  jezus wat <group> allemaal moeten slikken
  geen vonnis geeft <group> die jaren terug
  <group> uit de wijk zamelden geld in voor het dierenasiel
  de leugen dat <group> ziektes verspreiden is eeuwenoud
  je hoeft niet van <group> te houden, wees gewoon geen lul
  ombudsman geeft <group> gelijk
  poten af van <group>
  met <group> kan ik het kapot goed vinden
  wie <group> bedreigt hoort in de bak
  die zender maakt monsters van <group>, smerige propaganda
  gratis toegang voor <group> en hun familie
  is de benzineprijs nu ook de schuld van <group> lol
reports: |
  kreeg een dm met "<quote>", waar meld ik dat
  gast in de voice zei <quote>, ban hem aub
  "<quote>" hoe krijg je het uit je bek
  ik report hem voor deze tekst: <quote>
  dingen als "<quote>" zijn een permaban
  mijn oom riep "<quote>" en ik ben weggelopen
  op de muur stond "<quote>", walgelijk
  schreef je nou echt "<quote>"? schaam je
  ik ben het zat om steeds <quote> te horen
  wie "<quote>" roept is niet goed bij zijn hoofd
  raadslid zei '<quote>', er is aangifte gedaan
  "<quote>" is gewoon niet waar
  "<quote>" is haat en geen mening
  mijn hele jeugd hoorde ik "<quote>", doet nog steeds pijn
  reactie verwijderd, er stond <quote>
  stop met dingen zeggen als <quote>
  stel je voor dat je serieus denkt "<quote>", triest
  ze zongen "<quote>" en de stewards deden niks
  mijn ex zei altijd <quote>, vandaar ex
  mods, iemand spamt "<quote>"
  hij noemde me <slur> waar iedereen bij was
  ben in de tram uitgescholden voor <slur>
  zeg geen <slur>
  het woord "<slur>" is kwetsend
  hij kreeg een mute voor "<slur>"
  waarom pakt het filter <slur> niet?
  iemand heeft <slur> in zijn naam, kan dat weg
  nog één keer <slur> zeggen en je vliegt eruit
  wat betekent <slur>? iemand zei dat tegen me
  bij een vriend is <slur> op de deur gespoten
echoes: |
  "<quote>" en zo is het
  hij heeft gelijk: <quote>
  opa zei altijd "<quote>" en dat klopt
  "<quote>" helemaal mee eens
  een ban voor "<quote>"? is toch gewoon waar
  eindelijk zegt iemand het, <quote>
rude: |
  flikker op met je spam
  wat een teringzooi
  mafkees
  je aim is om te janken
  Ajax is kut dit jaar
  godverdomme
  wat een kutspel
  rot op
  hou je bek
  {sukkel|eikel|lul|klootzak|pannenkoek}
  wat ben jij een idioot
  kanker lag
  krijg de tering
  wat lul je nou
  verwijder het spel noob
  je speelt als een natte krant
  tief op uit mijn lane
  je bent {zielig|een clown|een loser}
  die hufter jat mijn kill
  ben je niet goed ofzo
  niemand vroeg iets
  je moeder
  lik mijn reet
  stomme trut
  onnozelaar
  maak hem af hij is low
  schiet ze allemaal dood op B
  volgende ronde maak ik je kapot
  we branden hun basis plat
  heb het hele dorp uitgemoord in skyrim
  mik op zijn kop
  die zombies moeten uitgeroeid worden
  we slopen ze
  eerst de healer dood
  ik plant de bom
  ik haat wiskunde
  fuck {de NS|de belastingdienst|het kabinet|DUO}
  die minister is een leugenaar
  scheids je bent een prutser
  deze patch is bagger
  tyfus wifi
  ananas op pizza moet verboden worden
  wat een kloteweer
  mijn baas is een zak
  mijn ex is een serpent
  flikker die oude bank maar weg
  mijn scherm flikkert
  ik flikkerde van de trap
  de potten staan in de kast
  potje fifa?
  de poot van de tafel is stuk
  de ombouw van het bed is kapot
  nikkel is duur geworden
  ik negeer hem gewoon
  negen uur beginnen
  Mongolië lijkt me prachtig
  server is down
  wit begint, zwart verliest
  sla die zwarte loper
  ik haat zwarte koffie
  witte sokken in sandalen is een misdaad
  zwartrijden is duur
  homo sapiens is een rare soort
  geef gas man
  pizza in de oven
  jodenkoeken zijn op
  de apen in Artis stinken
  trance is kutmuziek
  die kakkerlakken in mijn keuken moeten dood
  pinda's zijn goor
  scheids je bent een blinde hondenlul
  Kabinet van zakkenvullers en leugenaars, rot allemaal op.
  waar ga je heen met die bom, pannenkoek
  Ajax speelt als een natte krant
  kut NS, weer twee uur in een weiland
  meneer de minister, u bent een schoft
  verwijder het spel, prutser
  huisjesmelkers zijn bloedzuigers
  hou je bek Mark
  deze printer gaat zo het raam uit
  de Belastingdienst kan de tyfus krijgen
  je hebt de reflexen van een dooie mossel
  Zelden zulke bagger gelezen, de schrijver mag terug naar groep drie.
  trainer eruit en die elf zoutzakken erbij
  welke eikel parkeert er zo
  mijn ex is een liegende rat
  kutmuggen ik roei jullie allemaal uit
  flikker op uit mn lane
  politici zijn allemaal graaiers
  die klotebezorger belde niet eens aan
  deze patch is pure stront
  je bent zielig en iedereen lacht je uit
  wappies en deugers, wat een circus
  volgende ronde sloop ik jullie
  mijn baas is een enorme klootzak
  fatbikes zijn de pest van deze stad
  ga sjoelen met die aim
  wie deze rotonde ontwierp mag branden in de hel
  die commentator lult uit zn nek
  ik haat november met heel mn hart
  geef mn geld terug vuile oplichter
  dronken rijders zijn uitschot
  keeper met boterhanden, opzouten
  influencers zijn het gezwel van internet
  zielige mod, steek die ban in je reet
  de burgemeester is een opgeblazen kwal
  vieze duiven, vliegende ratten
  teringlag ik word gek
  onnozele kloot, leer rijden
  dit is geen team maar een kudde sukkels
chat: |
  joe
  komt goed
  tot zo
  wat een dag
  xD
  hoi
  yo
  hahaha
  lol
  ja toch
  idd
  wrm
  ff wachten
  isgoed
  thx maat
  wie doet mee
  kom vc
  gg
  trusten
  alles goed?
  hoe laat
  ik ga stuk
  lekker bezig
  echt?
  boeie
  ff eten
  brb
  horen jullie mij
  morgen tentamen
  iemand valorant
  gefeliciteerd!
  oke
  klopt wel
  stuur link
  wat is je ping
  kat ligt op mn toetsenbord
  net wakker
  het regent alweer
  nog serietips?
  doei
  sws
  wollah
  amai
  gwn chillen
  geen zin
  wanneer is het event
  fakka
  nice
  goeiemorgen allemaal
  kweet ni
disclosures: |
  ik ben <member>
  ik ben trouwens een <member>
  ben zelf <member>
  als <member> maak ik dat vaak mee
  nooit verteld maar ik ben ook <member>
  wij <group> kennen dat wel
  hoi, <member> uit Zwolle hier
  ik ben een <member> en schaam me nergens voor
  bij ons <group> is dat normaal
  je praat met een <member> hoor
jabs: |
  jouw soort moeten ze opsluiten
  gadver, nog zo een
  dat verklaart veel, jullie zijn allemaal dom
  zulke willen we hier niet
  ga terug naar je eigen soort
  gecondoleerd voor je ouders
  daar zijn pillen voor
  en ik dacht dat ik met een mens praatte
  jullie soort mag uitsterven
  ik rook al iets
  mensen zoals jullie horen in een kamp
  minderwaardig dus
  kick dat ding, met zulke speel ik niet
  jullie zijn niet te beschaven
  vroeger hingen ze zulke op en terecht
kind_replies: |
  fijn dat je het deelt
  prima toch
  oh ik ook
  oke en, speel je mee of niet
  leuk dat je er bent
  wist ik niet, respect
  maakt mij niks uit
  je feedt nog steeds haha
  zeg het als iemand moeilijk doet
  welkom
  mag ik iets vragen?
  vet
  mijn nicht ook
  mensen zoals jij kunnen we gebruiken
  dat verklaart waarom je er zoveel van weet
