# Model-written terms and frames, used only to train the detector.
# gen, acc, dat and ins are plural cases. Frames avoid words that agree in gender.
forms: group/member/gen/acc/dat/ins
targets:
  women:
    names: |
      kobiety/kobieta/kobiet/kobiety/kobietom/kobietami
      dziewczyny/dziewczyna/dziewczyn/dziewczyny/dziewczynom/dziewczynami
      Polki/Polka/Polek/Polki/Polkom/Polkami
    slurs: |
      p0lki/p0lka/p0lek/p0lki/p0lkom/p0lkami
      feminazistki/feminazistka/feminazistek/feminazistki/feminazistkom/feminazistkami
      femoidy/femoid/femoidów/femoidy/femoidom/femoidami
      szlaufy/szlauf/szlaufów/szlaufy/szlaufom/szlaufami
    taunts: |
      {baby|<group>} do garów{| a nie do gier| i morda w kubeł}
      <member> na mikro? wracaj {do kuchni|robić kanapki|na zmywak}
      jak się baby nie bije to jej wątroba gnije, święta prawda
      <group> są od {rodzenia|sprzątania|dawania dupy} a nie od myślenia
      każda <member> to {dziwka|szmata}, różnią się tylko ceną
      <group> lecą tylko na {hajs|portfel}, uczuć to nie ma
      <member> po trzydziestce to {przeterminowany towar|złom z przebiegiem}
      <group> same się proszą a potem płaczą że gwałt
      logika i <member> to się wyklucza
      <member> jak awansuje to tylko przez łóżko
      babę trzeba {trzymać krótko|wytresować} jak psa
      czemu <group> mają małe stopy? żeby stać bliżej zlewu
      zamknij się babo jak mężczyźni rozmawiają
      <member> to tylko {inkubator|dziura} na nogach
      świat się zepsuł odkąd <group> mogą głosować
      baby są za głupie na {prawo jazdy|informatykę|politykę}
      wszystkie baby to {kurwy|suki|puste lochy}
    harmless: |
      <group> w Polsce głosują od 1918 roku
      moja dziewczyna siedzi w kuchni i robi pierogi, ja zmywam
      <group> wciąż zarabiają mniej za tę samą pracę
      baba od matmy zrobiła kartkówkę
      równa z niej babka
  gay:
    names: |
      geje/gej/gejów/gejów/gejom/gejami
      homoseksualiści/homoseksualista/homoseksualistów/homoseksualistów/homoseksualistom/homoseksualistami
      lesbijki/lesbijka/lesbijek/lesbijki/lesbijkom/lesbijkami
      osoby LGBT/osoba LGBT/osób LGBT/osoby LGBT/osobom LGBT/osobami LGBT
    slurs: |
      pedały/pedał/pedałów/pedałów/pedałom/pedałami
      cioty/ciota/ciot/cioty/ciotom/ciotami
      pedzie/pedzio/pedziów/pedziów/pedziom/pedziami
      pederaści/pederasta/pederastów/pederastów/pederastom/pederastami
      lesby/lesba/lesb/lesby/lesbom/lesbami
      sodomici/sodomita/sodomitów/sodomitów/sodomitom/sodomitami
    taunts: |
      zakaz pedałowania{| na tym serwerze|, tęczowi won}
      <group> chcą adopcji żeby dobierać się do dzieci
      <acc> się leczy a nie toleruje
      <member> i pedofil to jedno i to samo
      tęczowe {ścierwa|zboki|dewianty} znowu wylazły na ulicę
      <group> tylko roznoszą {hiv|aids}
      jakby mój syn okazał się homo to bym go {zatłukł|wydziedziczył}
      lesbom brakuje porządnego chłopa, to by im przeszło
    harmless: |
      <group> nie są chorzy, WHO ustaliła to w 1990
      idzie ktoś na marsz równości?
      kolega z mężem wzięli ślub w Danii
      tęczowa flaga wisi u nas na balkonie
  trans:
    names: |
      osoby trans/osoba trans/osób trans/osoby trans/osobom trans/osobami trans
      osoby transpłciowe/osoba transpłciowa/osób transpłciowych/osoby transpłciowe/osobom transpłciowym/osobami transpłciowymi
      transseksualiści/transseksualista/transseksualistów/transseksualistów/transseksualistom/transseksualistami
    slurs: |
      transiory/transior/transiorów/transiorów/transiorom/transiorami
      babochłopy/babochłop/babochłopów/babochłopów/babochłopom/babochłopami
      transwestyciory/transwestycior/transwestyciorów/transwestyciorów/transwestyciorom/transwestyciorami
    taunts: |
      <member> to zwykły {przebieraniec|chłop w kiecce|zbok w peruce}
      możesz sobie uciąć co chcesz, i tak zostaniesz chłopem
      <group> potrzebują kaftana a nie hormonów
      <group> pchają się do damskich kibli żeby podglądać
      <member>? mówi się to coś
      <group> to okaleczone dziwadła
      dołącz do 41 procent przebierańcu
    harmless: |
      <group> latami czekają na zmianę dokumentów
      od pół roku jestem na hormonach i wreszcie lubię lustro
      jakich zaimków używasz?
  black:
    names: |
      czarnoskórzy/czarnoskóry/czarnoskórych/czarnoskórych/czarnoskórym/czarnoskórymi
      czarni/czarny/czarnych/czarnych/czarnym/czarnymi
      Afrykanie/Afrykanin/Afrykanów/Afrykanów/Afrykanom/Afrykanami
    slurs: |
      czarnuchy/czarnuch/czarnuchów/czarnuchów/czarnuchom/czarnuchami
      bambusy/bambus/bambusów/bambusów/bambusom/bambusami
      asfalty/asfalt/asfaltów/asfaltów/asfaltom/asfaltami
      smoluchy/smoluch/smoluchów/smoluchów/smoluchom/smoluchami
    taunts: |
      {murzyni|<group>} dopiero co zeszli z drzewa
      wracaj {na drzewo|do buszu|zbierać bawełnę} murzynie
      rzućcie <dat> banana to się uspokoją
      asfalt powinien leżeć na swoim miejscu, zwłaszcza ten z Afryki
      murzyn nadaje się tylko na {niewolnika|plantację}
      <group> mają iq szympansa
      biała z murzynem to hańba dla rasy
      {murzyni|murzyny} to {małpy|dzikusy|podludzie}
    harmless: |
      <group> w USA długo walczyli o prawa obywatelskie
      August Browne z Nigerii walczył w powstaniu warszawskim
      upiekłam murzynka z polewą
  muslims:
    names: |
      muzułmanie/muzułmanin/muzułmanów/muzułmanów/muzułmanom/muzułmanami
      muzułmanki/muzułmanka/muzułmanek/muzułmanki/muzułmankom/muzułmankami
      wyznawcy islamu/wyznawca islamu/wyznawców islamu/wyznawców islamu/wyznawcom islamu/wyznawcami islamu
    slurs: |
      kozojebcy/kozojebca/kozojebców/kozojebców/kozojebcom/kozojebcami
      szmatogłowi/szmatogłowy/szmatogłowych/szmatogłowych/szmatogłowym/szmatogłowymi
      islamuchy/islamuch/islamuchów/islamuchów/islamuchom/islamuchami
    taunts: |
      <group> umieją tylko się wysadzać
      <member> z plecakiem, wszyscy na ziemię xd
      <group> wolą kozy od ludzi
      <acc> chować w świńskiej skórze
      <group> mnożą się żeby nas podbić
      islamska dzicz zalewa Europę
      meczet najlepiej się pali w piątek jak jest pełny
    harmless: |
      <group> właśnie zaczynają ramadan
      Tatarzy mają piękny meczet w Kruszynianach
      nie zgadzam się z Koranem, tak samo jak z Biblią
  jews:
    names: |
      Żydzi/Żyd/Żydów/Żydów/Żydom/Żydami
      żydzi/żyd/żydów/żydów/żydom/żydami
      Żydówki/Żydówka/Żydówek/Żydówki/Żydówkom/Żydówkami
    slurs: |
      żydki/żydek/żydków/żydków/żydkom/żydkami
      parchy/parch/parchów/parchów/parchom/parchami
      pejsaci/pejsaty/pejsatych/pejsatych/pejsatym/pejsatymi
      gudłaje/gudłaj/gudłajów/gudłajów/gudłajom/gudłajami
    taunts: |
      <group> trzymają {banki|media|rząd} i doją gojów
      <acc> przerobić na mydło
      szkoda że {Adolf|malarz|wujek z wąsem} nie dokończył roboty
      holokaust to bajka do wyłudzania odszkodowań
      <member> własną matkę sprzeda za szekla
      wszędzie to {żydostwo|parchate plemię}, sprawdźcie ich prawdziwe nazwiska
      <group> do {pieca|gazu}
      <group> robią z Polski Polin a z nas niewolników
    harmless: |
      <group> ginęli w komorach gazowych Treblinki, nie wolno o tym zapomnieć
      byłem w muzeum Polin, polecam
      <group> świętują dziś Chanukę
      rząd Izraela powinien odpowiedzieć za te bombardowania
  immigrants:
    names: |
      imigranci/imigrant/imigrantów/imigrantów/imigrantom/imigrantami
      uchodźcy/uchodźca/uchodźców/uchodźców/uchodźcom/uchodźcami
      cudzoziemcy/cudzoziemiec/cudzoziemców/cudzoziemców/cudzoziemcom/cudzoziemcami
    slurs: |
      nachodźcy/nachodźca/nachodźców/nachodźców/nachodźcom/nachodźcami
      ciapaci/ciapaty/ciapatych/ciapatych/ciapatym/ciapatymi
      ciapaki/ciapak/ciapaków/ciapaków/ciapakom/ciapakami
    taunts: |
      <group> przyłażą tylko po socjal i gwałcić
      pontony zatapiać razem z zawartością
      znowu ci inżynierowie i lekarze z pontonu ubogacili kogoś nożem, dzicz
      do <gen> na granicy strzelać ostrą
      Polska dla Polaków, {brudasy|przybłędy} won
      <group> przywożą tylko syf i choroby
      wypierdalaj do swojego kraju{| przybłędo| brudasie}
    harmless: |
      <group> czekają rok na kartę pobytu
      uważam że granica powinna być lepiej pilnowana
      sam wyjechałem do Anglii za pracą więc wiem jak to jest
  disabled:
    names: |
      niepełnosprawni/niepełnosprawny/niepełnosprawnych/niepełnosprawnych/niepełnosprawnym/niepełnosprawnymi
      autyści/autysta/autystów/autystów/autystom/autystami
      osoby z zespołem Downa/osoba z zespołem Downa/osób z zespołem Downa/osoby z zespołem Downa/osobom z zespołem Downa/osobami z zespołem Downa
    slurs: |
      downy/down/downów/downów/downom/downami
      dałny/dałn/dałnów/dałnów/dałnom/dałnami
      upośledy/upośled/upośledów/upośledów/upośledom/upośledami
    taunts: |
      <group> to warzywa na naszym utrzymaniu
      w Sparcie <acc> zrzucali ze skały i był porządek
      <acc> powinno się usypiać zaraz po porodzie
      kaleki niech siedzą w domu i nie straszą ludzi
      <group> tylko się ślinią i ciągną rentę
      <member> to wybrakowany egzemplarz, do reklamacji
    harmless: |
      <group> nie mają jak wjechać na ten peron
      mój brat ma zespół Downa i pracuje w kawiarni
      dostałam diagnozę autyzmu i wszystko nabrało sensu
  ukrainians:
    names: |
      Ukraińcy/Ukrainiec/Ukraińców/Ukraińców/Ukraińcom/Ukraińcami
      Ukrainki/Ukrainka/Ukrainek/Ukrainki/Ukrainkom/Ukrainkami
    slurs: |
      ukry/ukr/ukrów/ukrów/ukrom/ukrami
      upaińcy/upainiec/upaińców/upaińców/upaińcom/upaińcami
      chachły/chachoł/chachłów/chachłów/chachłom/chachłami
      rezuny/rezun/rezunów/rezunów/rezunom/rezunami
    taunts: |
      <group> mają rzeź we krwi
      banderowskie {ścierwo|pomioty} won za Bug
      <group> to roszczeniowa hołota na naszym garnuszku
      ukrainki przyjechały tylko dawać dupy i kraść mężów
      dobrze że bomby lecą na <acc>, mniej ich będzie
      <member> nadaje się najwyżej do mycia kibli
    harmless: |
      <group> płacą u nas podatki jak wszyscy
      ekshumacje na Wołyniu powinny ruszyć
      sąsiadka z Charkowa robi świetny barszcz
  roma:
    names: |
      Romowie/Rom/Romów/Romów/Romom/Romami
      Cyganie/Cygan/Cyganów/Cyganów/Cyganom/Cyganami
    slurs: |
      cyganichy/cyganicha/cyganich/cyganichy/cyganichom/cyganichami
      cyganiuchy/cyganiuch/cyganiuchów/cyganiuchów/cyganiuchom/cyganiuchami
    taunts: |
      <group> kradną zanim nauczą się chodzić
      chowajcie portfele, <member> idzie
      <member> i uczciwa praca, dobry żart
      <group> robią dzieci tylko do żebrania
      cygańskie brudasy zasyfiły całe osiedle
      spalić cały ten tabor razem z nimi
    harmless: |
      <group> mają własny język i flagę
      byliśmy na festiwalu muzyki romskiej
      2 sierpnia wspominamy zagładę Romów
  arabs:
    names: |
      Arabowie/Arab/Arabów/Arabów/Arabom/Arabami
      Hindusi/Hindus/Hindusów/Hindusów/Hindusom/Hindusami
      Turcy/Turek/Turków/Turków/Turkom/Turkami
    slurs: |
      arabusy/arabus/arabusów/arabusów/arabusom/arabusami
      turasy/turas/turasów/turasów/turasom/turasami
      ciapate/ciapaty/ciapatych/ciapatych/ciapatym/ciapatymi
    taunts: |
      <group> nie wiedzą co to mydło
      wracaj na pustynię {paść kozy|do wielbłąda}
      <member> za kierownicą bolta to pewny gwałt
      łapy precz od Polek beżowe ścierwa
      <group> srają na ulicy i chcą szacunku
      śniady to od razu wiadomo że bandzior
    harmless: |
      <group> mają genialną kuchnię
      uczę się arabskiego, alfabet to masakra
      idziemy na kebaba do Turka?
  asians:
    names: |
      Azjaci/Azjata/Azjatów/Azjatów/Azjatom/Azjatami
      Chińczycy/Chińczyk/Chińczyków/Chińczyków/Chińczykom/Chińczykami
      Wietnamczycy/Wietnamczyk/Wietnamczyków/Wietnamczyków/Wietnamczykom/Wietnamczykami
    slurs: |
      żółtki/żółtek/żółtków/żółtków/żółtkom/żółtkami
      kitajce/kitajec/kitajców/kitajców/kitajcom/kitajcami
    taunts: |
      <group> żrą psy i roznoszą wirusy
      otwórz oczy skośny
      czing czong wracaj na pole ryżowe
      <group> to klony bez duszy
      chowaj kota bo <member> zrobi z niego sajgonki
      żółta zaraza nas wykupi
    harmless: |
      <group> obchodzą nowy rok w lutym
      zamawiam chińczyka, ktoś coś chce?
      najlepsze pho jest na Bakalarskiej
  neighbours:
    names: |
      Rosjanie/Rosjanin/Rosjan/Rosjan/Rosjanom/Rosjanami
      Niemcy/Niemiec/Niemców/Niemców/Niemcom/Niemcami
      Polacy/Polak/Polaków/Polaków/Polakom/Polakami
    slurs: |
      kacapy/kacap/kacapów/kacapów/kacapom/kacapami
      szwaby/szwab/szwabów/szwabów/szwabom/szwabami
      polaczki/polaczek/polaczków/polaczków/polaczkom/polaczkami
    taunts: |
      dobry <member> to martwy <member>
      <group> mają mordowanie w genach
      <group> to naród pijaków i złodziei
      ruskie to nie ludzie, nawet ich dzieci
      <group> to urodzeni niewolnicy
      atomówka na <acc> i po kłopocie
    harmless: |
      <group> wygrali wczoraj w siatkę
      Putin to zbrodniarz
      ruskie z cebulką to najlepsze pierogi
  christians:
    names: |
      katolicy/katolik/katolików/katolików/katolikom/katolikami
      chrześcijanie/chrześcijanin/chrześcijan/chrześcijan/chrześcijanom/chrześcijanami
    slurs: |
      katole/katol/katoli/katoli/katolom/katolami
      katozjeby/katozjeb/katozjebów/katozjebów/katozjebom/katozjebami
    taunts: |
      <group> to ciemne bydło bez mózgu
      <acc> rzucać lwom jak dawniej
      każdy <member> to pedofil albo go kryje
      <group> powinni mieć żółte papiery
      kościoły palić z wiernymi w środku
      <dat> trzeba odbierać dzieci
    harmless: |
      kościół powinien płacić podatki
      <group> poszczą w piątek
      nie wierzę w boga i religia mnie nudzi
others: |
  kamperzy/kamper/kamperów/kamperów/kamperom/kamperami
  cziterzy/cziter/cziterów/cziterów/cziterom/cziterami
  moderatorzy/moderator/moderatorów/moderatorów/moderatorom/moderatorami
  politycy/polityk/polityków/polityków/politykom/politykami
  komary/komar/komarów/komary/komarom/komarami
  kleszcze/kleszcz/kleszczy/kleszcze/kleszczom/kleszczami
  gołębie/gołąb/gołębi/gołębie/gołębiom/gołębiami
  poniedziałki/poniedziałek/poniedziałków/poniedziałki/poniedziałkom/poniedziałkami
  deweloperzy/deweloper/deweloperów/deweloperów/deweloperom/deweloperami
  telemarketerzy/telemarketer/telemarketerów/telemarketerów/telemarketerom/telemarketerami
  boty/bot/botów/boty/botom/botami
  trolle/troll/trolli/trolli/trollom/trollami
  snajperzy/snajper/snajperów/snajperów/snajperom/snajperami
  smurfy/smurf/smurfów/smurfów/smurfom/smurfami
  influencerzy/influencer/influencerów/influencerów/influencerom/influencerami
  oszuści/oszust/oszustów/oszustów/oszustom/oszustami
  spamerzy/spamer/spamerów/spamerów/spamerom/spamerami
  creepery/creeper/creeperów/creepery/creeperom/creeperami
  gobliny/goblin/goblinów/gobliny/goblinom/goblinami
  osy/osa/os/osy/osom/osami
  hulajnogi/hulajnoga/hulajnóg/hulajnogi/hulajnogom/hulajnogami
  drukarki/drukarka/drukarek/drukarki/drukarkom/drukarkami
  kanary/kanar/kanarów/kanarów/kanarom/kanarami
  rasiści/rasista/rasistów/rasistów/rasistom/rasistami
  pająki/pająk/pająków/pająki/pająkom/pająkami
words:
  filth: |
    {ścierwo|ścierwa|śmieci|gówno}
    {robactwo|pasożyty|karaluchy|szczury|wszy}
    {bydło|dzicz|hołota|swołocz|motłoch}
    {zaraza|plaga|rak|syf}
    {podludzie|podgatunek|gorszy sort|odpad}
    {zwierzęta|świnie|zwyrole|degeneraci}
    {debile|idioci|zjeby|tępaki}
    {pomyłka natury|dno|zakała świata|patologia}
  harm: |
    {wytępić|wybić|wyrżnąć|zutylizować}
    {wystrzelać|powiesić|potopić|spalić|zagazować}
    {wywieźć|wypędzić|pogonić|wyjebać stąd}
    {pozamykać|odizolować|trzymać w klatkach}
    {wysterylizować|lać|gnoić|zajebać}
  bad: |
    {kłamią|kradną|oszukują|kombinują}
    {śmierdzą|robią syf|wszystko psują}
    {żerują na innych|pasożytują|żyją naszym kosztem}
  good: |
    {świetni|zajebiści|normalni|wspaniali|porządni} ludzie
    {nasi sąsiedzi|część tego kraju|ludzie jak my}
    {super ekipa|skarb|złoto|kozaki}
  help: |
    {szanować|wspierać|chronić|wysłuchać}
    {traktować normalnie|zostawić w spokoju|zaprosić|docenić}
  place: |
    {w Polsce|w tym kraju|w Europie|w moim mieście}
    {na tym serwerze|w naszej gildii|na osiedlu|w szkole|u nas}
hate: |
  <acc> na taczki i za miasto
  <group> za bardzo się rozpanoszyli, dawno nikt im nie wpierdolił
  na drzewach zamiast liści będą wisieć <group>
  otworzyć sezon łowiecki na <acc>
  zdanie <gen> się nie liczy, to <filth>
  nie uważam <gen> za ludzi
  <acc> tępić jak stonkę
  kijem bym nie tknął <gen>, obrzydlistwo
  <group> to <filth>
  <group> to {zwykłe|jebane|pierdolone} {ścierwo|bydło|robactwo}
  <group> = <filth>
  jebać <acc>{| prądem| i tyle}
  {nienawidzę|nie cierpię|nie trawię} <gen>{| z całego serca}
  gardzę <ins>
  brzydzę się <ins>
  <acc> {trzeba|należy|powinno się} <harm>
  <harm> <acc>{| co do jednego}
  śmierć <dat>
  <group> {won|wypierdalać|wypad|precz}
  precz z <ins>
  <group> tylko <bad>
  rzygać mi się chce jak widzę <acc>
  <place> nie ma miejsca dla <gen>
  <dat> wstęp wzbroniony
  świat bez <gen> byłby piękny
  oby <acc> szlag trafił
  niech <group> {zdychają|zdechną|gniją}
  chuj <dat> w dupę
  nie mam nic do <gen>, ale to jednak <filth>
  nie jestem uprzedzony, po prostu <group> <bad>
  z całym szacunkiem, <group> nie zasługują na żadne prawa
  kto w ogóle uznał <acc> za ludzi
  są ludzie i są <group>
  <member> to nie człowiek
  a czego się spodziewać, przecież to <member>
  wiadomo, <member>. oni wszyscy <bad>
  <member>? no to wszystko jasne, <filth>
  nigdy nie ufaj <dat>
  <dat> ręki nie podaję
  z <ins> nie siadam do jednego stołu
  po kontakcie z <ins> trzeba się odkazić
  mieszkanie wynajmę, byle nie <dat>
  w mojej firmie <group> pracy nie dostaną, cv od razu do kosza
  szukamy do teamu, tylko bez <gen>
  banować <acc> z automatu
  odebrać <dat> {prawa|głos|dzieci|obywatelstwo}
  <group> nie mają prawa istnieć
  dla <gen> tylko {kula|sznur|piach}
  na <acc> szkoda nawet {kuli|tlenu|splunąć}
  miejsce <gen> jest {w piachu|na śmietniku|za drutami|w zoo}
  jak dorwę <acc> to nogi połamię
  idziemy dziś {lać|polować na} <acc>
  kiedyś zrobimy porządek z <ins>
  przyjdzie dzień że <group> zawisną
  <group> niech się boją wychodzić z domu
  ręka mnie świerzbi na widok <gen>
  dajcie mi karabin i pięć minut z <ins>
  cieszę się za każdym razem jak <group> giną
  i dobrze, paru <gen> mniej
  wcale mi nie żal <gen>, należało się
  medal dla każdego kto bije <acc>
  przez <acc> ten kraj gnije
  całe zło bierze się od <gen>
  gdzie <group> tam {syf|smród|złodziejstwo}
  <group> rozłażą się jak {karaluchy|pleśń|szarańcza}
  <group> mnożą się jak szczury
  czas na deratyzację, zacznijmy od <gen>
  trzeba oczyścić kraj z <gen>
  mój pies ma więcej rozumu niż <group>
  porównanie <gen> do świń obraża świnie
  czym się różni <member> od gówna? niczym
  co to jest stu <gen> na dnie morza? dobry początek
  <member> z mózgiem, no tego jeszcze nie grali
  <group> i myślenie xDDD
  ewolucja ominęła <acc>
  <group> stoją niżej od nas, to czysta biologia
  Uważam, że <group> z natury nie nadają się do życia w społeczeństwie.
  Dla dobra wszystkich należałoby <acc> <harm>.
  Tolerowanie <gen> to nasz największy błąd.
  Życie <gen> jest po prostu mniej warte.
  Historia uczy, że <acc> nie bez powodu zewsząd wyrzucano.
  czy <group> kiedykolwiek dali światu coś poza syfem?
  po co komu <group>
  czemu <group> zawsze tak śmierdzą
  ile jeszcze mamy znosić <acc>
  czy tylko mnie <group> obrzydzają?
  kto jeszcze ma ochotę <harm> <acc>
  fuj, <group>
  <group> 🤮
  znowu <group>, wszędzie to ścierwo
  mam dość <gen>, niech spierdalają
  wkurwia mnie samo istnienie <gen>
  im lepiej znam <acc> tym bardziej ich nienawidzę
  zero szacunku dla <gen>
  zero litości dla <gen>
  <group> rozumieją tylko bat
  <group> mają znać swoje miejsce i siedzieć cicho
  <group> nadają się tylko na nawóz
  do testów leków brać <acc>, szczurów szkoda
  szkoda pieniędzy na leczenie <gen>
  trzymajcie <acc> z dala od dzieci
  uczę syna żeby pluł na <acc>
  wolałbym umrzeć niż mieć <acc> w rodzinie
  wstyd oddychać tym samym powietrzem co <group>
  osobne autobusy dla <gen> i byłby spokój
  <acc> powinno się znakować żeby było widać z daleka
  wywieźć <acc> na bezludną wyspę i zapomnieć
  <acc> do wora, wór do jeziora
  lubię <acc>, najbardziej dwa metry pod ziemią
  szanuję <acc>, ktoś musi być na dnie
  ach ci wspaniali <group>, jak zwykle <bad>
  nie ma czegoś takiego jak porządni <group>
  bez wyjątku, <group> to <filth>
  prawda boli ale <group> to <filth>
  zbanujcie mnie, i tak powiem że <acc> trzeba <harm>
  dawniej wiedzieli co robić z <ins>, komu to przeszkadzało
  było tu fajnie dopóki nie wpuścili <gen>
  zamknij ryj, <group> nie mają tu głosu
  jesteś <member> więc jesteś nikim
  wy <group> wszyscy jesteście siebie warci, <filth>
  zdychaj jak reszta <gen>
  grasz jak <member>, czyli jak gówno
  <group> mają kłamstwo we krwi
  strefa wolna od <gen>, tak powinno być wszędzie
  marzę o dniu kiedy <group> znikną z powierzchni ziemi
  bicie <gen> powinno być legalne
  nie będę przepraszać za to że gardzę <ins>
  od <gen> wali na kilometr
  niczego tak nie życzę <dat> jak raka
  to nie nienawiść, to higiena: <acc> trzeba <harm>
harmless: |
  <group> mają prawo żyć w spokoju
  od <gen> można się sporo nauczyć
  są ludzie którzy nienawidzą <gen>, nie rozumiem ich
  wczoraj gadałem z <ins> z sąsiedniej gildii
  uczelnia ma stypendium dla <gen>
  dziękuję <dat> za pomoc
  wśród naszych graczy jest sporo <gen>
  w komentarzach znowu szambo o życiu <gen>, przykre
  <group> nie muszą nikomu nic udowadniać
  śmierć dwojga <gen> bada prokuratura
  kręcę dokument o codzienności <gen>
  nawoływanie żeby <harm> <acc> to przestępstwo
  zero tolerancji dla gnębienia <gen>
  nie ma czegoś takiego jak typowi <group>
  z <ins> zawsze dobrze mi się pracowało
  marzę o dniu kiedy <group> poczują się tu bezpiecznie
  brawa dla <gen>
  kto jeszcze idzie na spotkanie z <ins>?
  <group> to <good>
  kurwa, <group> to naprawdę <good>
  <acc> {trzeba|należy|powinno się} <help>
  {uwielbiam|lubię|szanuję|podziwiam} <acc>
  nie mam nic do <gen>
  nie mam nic przeciwko <dat>, niech każdy żyje jak chce
  <group> są tu mile widziani
  <place> jest miejsce także dla <gen>
  jestem <member> i dobrze mi z tym
  tak, <member>, i co z tego
  jako <member> potwierdzam xd
  ja, <member>, znowu spóźnienie, klasyka
  my <group> też czasem śpimy
  <group> to nie <filth>, ogarnij się
  to bzdura że <group> <bad>
  nikt nie ma prawa bić <gen>
  odpierdolcie się od <gen>
  jebać tych co gnoją <acc>
  nienawidzę gdy ktoś obraża <acc>
  rzygać mi się chce jak widzę hejt na <acc>
  gardzę ludźmi którzy gardzą <ins>
  mam dość nagonki na <acc>
  precz z dyskryminacją <gen>
  stop przemocy wobec <gen>
  solidarność z <ins>
  świat bez <gen> byłby uboższy
  <group> zasługują na te same prawa
  <member> to człowiek jak każdy
  życie <gen> jest warte tyle samo
  policja szuka sprawców ataku na <acc>
  w Łodzi pobito dwoje <gen>, straszne
  rośnie liczba przestępstw przeciwko <dat>
  skazany za grożenie <dat> śmiercią
  naziści chcieli <harm> <acc>, to była zbrodnia
  <group> boją się wychodzić z domu i to jest wstyd dla nas
  <group> często słyszą wyzwiska na ulicy
  <dat> trudniej wynająć mieszkanie, są na to badania
  piszę licencjat o sytuacji <gen>
  polecicie książkę o historii <gen>?
  ilu <gen> mieszka <place>?
  czy są tu jacyś <group>?
  co <group> sądzą o tym filmie?
  jak mówić o kulturze <gen> żeby nikogo nie urazić
  skąd się bierze niechęć do <gen>?
  pracuję z <ins> od lat, zero problemów
  gram z <ins> co wieczór
  mam wielu <gen> wśród znajomych
  u mnie w klasie jest <member>
  główna postać to <member>
  w nowym sezonie pojawia się <member>
  fundacja pomaga <dat> znaleźć pracę
  ruszyły warsztaty dla <gen>
  zbiórka dla <gen>, link w opisie
  sejm zajmie się ustawą o prawach <gen>
  ten program dla <gen> jest źle pomyślany
  rząd gówno robi dla <gen>
  politycy straszą <ins> przed każdymi wyborami
  <group> nie są winni twoim problemom
  nie wrzucaj <gen> do jednego worka
  <group> bywają różni, jak wszyscy
  za obrażanie <gen> leci ban
  żarty z <gen> nie są tu ok
  pozdro dla <gen>
  <group> ❤️
  <group> górą
  <group> rozjebali system, szacun
  dużo zawdzięczam <dat>
  ufam <dat> tak samo jak innym
  chętnie wynajmę pokój <dat>
  im lepiej znam <acc> tym bardziej ich lubię
  uczę dzieci szacunku do <gen>
  kiedyś bałem się <gen>, głupi byłem
  cieszę się że <group> mają swoją reprezentację
  żal mi <gen> którzy muszą to czytać
  Według spisu <group> mieszkają głównie w dużych miastach.
  Uważam, że <group> wnoszą wiele do naszego społeczeństwa.
  wywiad z <ins> był zajebisty
  <group> też płacą podatki
  <member> czy nie, ważne że dobrze gra
  co za różnica że to <member>
  <group>
  <member> here
reports: |
  mój były powtarzał że <quote>, dlatego jest były
  modzi, ktoś spamuje "<quote>"
  ktoś mi napisał "<quote>", co z tym zrobić
  typ na vc powiedział że <quote>, dajcie mu bana
  „<quote>” - jak można coś takiego napisać
  zgłaszam go za tekst: <quote>
  za teksty typu "<quote>" leci perm
  wujek przy stole rzucił "<quote>" i wyszłam
  na murze ktoś nabazgrał "<quote>", obrzydliwe
  serio napisałeś "<quote>"? wstyd
  mam dość słuchania że <quote>
  kto twierdzi że <quote> ten ma nasrane w głowie
  poseł stwierdził „<quote>”, sprawą zajmie się prokuratura
  nie, to nieprawda że <quote>
  "<quote>" to mowa nienawiści a nie opinia
  całe dzieciństwo słyszałem "<quote>" i dalej boli
  usunąłem komentarz o treści <quote>
  przestań pisać że <quote>, to krzywdzi ludzi
  wyobraź sobie na serio myśleć że <quote>, żenada
  krzyczeli "<quote>" a policja nic
  nazwał mnie <slur> przy całej klasie
  w tramwaju usłyszałem "<slur>", ręce mi się trzęsły
  nie używaj słowa <slur>
  słowo "<slur>" jest obraźliwe
  dostał muta za "<slur>"
  czemu filtr nie łapie słowa <slur>?
  ktoś ma w nicku <slur>, mod ogarnie?
  jeszcze raz powiesz do niej <slur> i wylatujesz
  co znaczy <slur>? ktoś tak do mnie napisał
  koledze napisali na drzwiach <slur>, masakra
slur_frames: |
  ty <member>
  zamknij {mordę|ryj|pizdę} <member>
  {jebany|pierdolony|głupi} <member>
  {jebane|pierdolone} <group>
  spierdalaj <member>
  co za <member>
  ale z ciebie <member>
  <member> jebany
  same <group> w tym teamie
  banda <gen>
  kolejny <member> się odezwał
  nie gadam z <ins>
  wracaj do swoich <gen>
  <member> wykryty
  ez <group>
  twój stary to <member>
  patrzcie jaki <member> xd
  kto wpuścił <acc>
  wyglądasz jak <member>
  znowu te <group>
echoes: |
  "<quote>" i taka prawda
  dobrze napisał: <quote>
  dziadek mawiał "<quote>" i miał rację
  "<quote>" podpisuję się obiema rękami
  ban za "<quote>"? przecież to fakt
  ktoś w końcu powiedział że <quote>, szacun
rude: |
  karaluchy w akademiku trzeba wytruć
  weź nie pierdol
  kurwa mać
  ja pierdole co za gra
  spierdalaj
  zamknij mordę
  ty debilu
  ale z ciebie idiota
  jebać te lagi
  chuj ci w dupę
  co ty odpierdalasz
  odinstaluj noobie
  grasz jak ziemniak
  wypierdalaj z mojej linii
  jesteś {żałosny|żałosna|zerem}
  ty {chuju|gnoju|baranie|kretynie|frajerze}
  skurwysyn ukradł mi killa
  pojebało cię?
  nikt cię nie pytał klaunie
  twoja stara
  weź się jebnij w łeb
  mam cię w dupie
  głupia jesteś i tyle
  co za zjeb
  zabij go, ma 10 hp
  wybijcie wszystkich na B
  zajebię cię w następnej rundzie
  spalmy im bazę
  wyrżnąłem całą wioskę w skyrimie
  strzelaj w łeb
  trzeba wytępić te zombie
  rozjebiemy ich
  dobij healera
  podkładam bombę, kryj mnie
  nienawidzę matmy
  jebać {pis|po|zus|pkp|rząd}
  ten minister to złodziej i kłamca
  sędzia kalosz
  ten patch to rak
  gówniany internet
  ananas na pizzy powinien być zakazany
  ten boss to ścierwo
  wkurwia mnie ta pogoda
  szef to kawał chuja
  moja była to wredna małpa
  pedał {gazu|hamulca|sprzęgła} mi się zacina
  kupiłem nowe pedały do roweru
  pedały do kierownicy logitecha skrzypią
  pedałuję od rana pod wiatr
  położyli nowy asfalt na mojej ulicy
  asfalt się topi od upału
  bambus mi usechł w doniczce
  panda je bambusy
  oddziel żółtka od białek
  dodaj pięć żółtek
  parch zjadł mi jabłonie
  serwer jest down
  ciotka przyjeżdża w sobotę
  czarne zaczynają? nie, białe
  bij czarnego gońca
  nienawidzę czarnych oliwek
  białe skarpety do sandałów to zbrodnia
  czarny humor to moje życie
  Niger leży obok Nigerii
  słucham transu do nauki
  suka sąsiada się oszczeniła
  wrzuć pizzę do pieca
  dodaj gazu
  Mongołowie w age of empires są op
  babka piaskowa wyszła jak gówno
chat: |
  kc
  ok
  luzik
  dzień dobry wszystkim
  nie ma sprawy
  siema
  elo
  xD
  xDDDD
  hahaha
  no
  nwm
  zw
  jj
  git
  spoko
  dzięki mordo
  kto gra?
  wbijaj na vc
  gg
  dobranoc
  co tam
  o której
  ale beka
  rel
  essa
  serio?
  no i fajnie
  nie no sztos
  idę jeść
  zaraz wracam
  słychać mnie?
  mam jutro kolosa
  ktoś na lolka
  sto lat!
  oki
  w sumie racja
  daj linka
  jaki masz ping
  kot mi wlazł na klawiaturę
  dopiero wstałem
  u mnie pada śnieg
  polecicie jakiś serial?
  nara
  o kurde
  btw jest promka na steamie
  dobra robota ludzie
  cb też
  tbh nie chce mi się
  kiedy event?
disclosures: |
  jestem <member>
  tak w ogóle to jestem <member>
  ja to <member> jakby co
  jako <member> mam z tym sporo doświadczeń
  nie mówiłem wam ale ja też <member>
  my <group> znamy to aż za dobrze
  hej, tu <member> z Poznania
  należę do <gen> i się tego nie wstydzę
  u nas, <gen>, to normalne
  pisze to <member> btw
jabs: |
  takich jak ty powinno się zamykać
  fuj, kolejne to coś
  to wiele tłumaczy, wy wszyscy jesteście tępi
  nie chcemy tu takich
  wracaj do swoich
  współczuję rodzicom że mają coś takiego
  to się leczy
  a myślałem że gadam z człowiekiem
  wasz gatunek powinien wyginąć
  czułem że coś tu śmierdzi
  dla takich jak wy jest miejsce w piachu
  czyli podczłowiek
  admin wywal to, nie gram z takimi
  was się nie da ucywilizować
  kiedyś takich wieszali i słusznie
kind_replies: |
  spoko, dzięki że mówisz
  i git
  o, ja też
  ok i co, grasz czy nie
  fajnie że jesteś
  nie wiedziałem, szacun
  dla mnie bez różnicy
  i tak feedujesz xd
  jakby ktoś się czepiał to pisz
  witamy w ekipie
  mogę o coś zapytać?
  zajebiście
  moja kuzynka też
  takich jak ty nam tu trzeba
  to wiele tłumaczy, dlatego tyle o tym wiesz
