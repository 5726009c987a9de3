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
      Odkąd baby dorwały się do urn, ten kraj się stacza, bo one głosują macicą.
      sama się prosiła, po co lazła w takiej kiecce, wszystkie takie są
      Nie zatrudniam kobiet na poważne stanowiska, bo to tylko plotki, fochy i zwolnienia.
      baba za kierownicą to jak małpa z brzytwą
      dziewczynko odłóż myszkę i idź pozmywać, to gra dla facetów
      <group> mają włos długi a rozum krótki
      pewnie awans zrobiła pod biurkiem, jak każda
      Żonę trzeba od czasu do czasu ustawić ręką, inaczej wchodzi na głowę.
      samotne madki to zużyty towar szukający bankomatu
      pokaż cycki albo wyjdź z kanału
      <group> to inkubatory, niech nie filozofują
      baba z wozu, a najlepiej pod wóz, bo tylko do tego się nadają
      samice nie są zdolne do lojalności, skaczą z gałęzi na gałąź
      Kobieta na studiach technicznych tylko zabiera miejsce komuś, kto umie myśleć.
      masz okres czy po prostu jesteś głupia jak każda baba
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
      tęczowa zaraza dobiera się do naszych dzieci
      <group> niech się leczą, a nie paradują ze swoim zboczeniem
      dziś śluby, jutro adopcja, wiadomo po co tym dewiantom dzieci
      chłopak dziewczyna normalna rodzina, reszta do psychiatryka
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
      możesz sobie obciąć co chcesz, zostaniesz chłopem w peruce
      <group> potrzebują kaftana, nie nowego dowodu
      to coś nawet nie wie do którego kibla iść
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
      wracaj na drzewo banany prostować
      <group> przez tysiące lat nie wyszli z lepianek i to mówi wszystko
      reprezentacja wygląda jak wybieg w zoo, sami <group>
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
      <group> potrafią tylko się wysadzać i gwałcić kozy
      zakopać świnię pod każdym meczetem to się wyniosą
      każdy <member> to bomba z opóźnionym zapłonem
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
      wystarczy sprawdzić prawdziwe nazwiska, wszędzie <group> i wszystko jasne
      <group> zrobili z Holokaustu interes i jeszcze wyciągają łapy po kamienice
      znowu pejsaci pociągają za sznurki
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
      kolejni inżynierowie i lekarze przyszli nas ubogacić nożem
      niech zamarzają w tym lesie, nikt tej dziczy nie zapraszał
      <group> przywożą tylko pasożyty i gwałty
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
      w Sparcie takich zrzucali ze skały i był spokój
      po co utrzymywać warzywa, <group> to tylko koszt
      grasz jakbyś miał dodatkowy chromosom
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
      banderowskie nasienie, rezanie mają w genach
      <group> na front albo do kopania rowów, dość tego darmozjadztwa
      Ukrainki przyjechały tylko kraść mężów i socjal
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
      <group> idą, chowajcie portfele i kury
      prędzej mi kaktus wyrośnie niż <member> pójdzie do roboty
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
      wracaj na wielbłąda, brudasie
      <group> to pustynna dzicz, która nie dorosła do cywilizacji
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
      pilnujcie psów, <group> otworzyli bar
      otwórz oczy skośny to może trafisz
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
      <group> to nie naród tylko orda, wybić do nogi
      dobry Niemiec to martwy Niemiec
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
      <group> to ciemnogród, który powinno się rzucić lwom
      każdy <member> to kryjący pedofilów bezmózg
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
  Człowiek haruje od świtu, płaci podatki, a potem wszystko idzie na <acc>, z których nigdy nie było i nie będzie żadnego pożytku.
  Wynajmuję mieszkania od dwudziestu lat i mam jedną zasadę: <dat> nie wynajmuję, bo potem smrodu nie da się wywietrzyć.
  Mój dziadek zawsze powtarzał, że <dat> nie podaje się ręki, i im jestem starszy, tym lepiej go rozumiem.
  Można mnie nazywać jak się chce, ale wolę, żeby syn został sam do końca życia, niż żeby zadawał się z <ins>.
  Kiedyś to była porządna dzielnica, potem nalazło się <gen> i teraz jest chlew, że strach wyjść z psem.
  Z całym szacunkiem, ale oczekiwać od <gen> uczciwości to jak oczekiwać od kozy, że zagra na fortepianie.
  czytam że w wypadku zginęli sami <group> i jakoś nie umiem się zmartwić, nawet kawa lepiej smakuje
  Jak już wygramy wybory, to pierwsze co trzeba zrobić, to spisać wszystkich <gen> i odebrać im co mają.
  Pracowałem z <ins> osiem lat i powiem jedno: lenistwo i fałsz mają we krwi, wyjątków nie ma.
  Nie rozumiem, dlaczego moje dziecko ma siedzieć w jednej ławce z <ins>, powinny być dla nich osobne szkoły.
  dajcie mi kij i pięć minut bez kamer a <group> sami zrozumieją że nie mają tu czego szukać
  Uważam, że przyznanie <dat> takich samych praw jak normalnym ludziom było największym błędem ostatnich dekad.
  W kolejce do lekarza najpierw powinni wchodzić ludzie, a <group> na końcu, o ile weterynarz nie ma wolnych terminów.
  Wpuścisz takich do sieni, to wejdą ci na piec, <group> zawsze żerowali na cudzym i to się nie zmieni.
  znowu mam w teamie <acc>, można od razu dać ff bo to ma jedną szarą komórkę na spółkę
  Szkoda prądu na więzienia dla <gen>, sznur jest tańszy i w dodatku wielokrotnego użytku.
  Ciekawe, że gdzie tylko pojawią się <group>, tam zaraz brud, złodziejstwo i choroby. Na pewno przypadek.
  Tyle się mówi o ochronie środowiska, a nikt nie zaproponuje, żeby zacząć od posprzątania kraju z <gen>.
  Nie życzę nikomu źle, ale gdyby <group> pewnego ranka po prostu się nie obudzili, wszystkim żyłoby się lżej.
  Sąsiad sprzedał dom <dat>, więc zbieramy się z chłopakami, żeby im umilić życie, aż się wyniosą.
  Media mogą sobie pudrować rzeczywistość, a i tak każdy wie, że <group> to niższy szczebel ewolucji.
  Jako pracodawca mówię otwarcie: CV od <gen> lądują w niszczarce, nie potrzebuję w firmie patologii.
  Ile jeszcze mamy znosić panoszenie się <gen>, zanim ktoś wreszcie weźmie miotłę i wymiecie to tałatajstwo?
  Pies przynajmniej potrafi okazać wdzięczność, więc proszę nie obrażać zwierząt, porównując je z <ins>.
  jechałem dziś tramwajem pełnym <gen> i do teraz mnie mdli, ciuchy chyba trzeba będzie spalić
  Historia uczy, że skądkolwiek przepędzono <acc>, tam od razu robiło się czyściej i spokojniej.
  Żadna edukacja tu nie pomoże, <group> rodzą się z wadą charakteru i z nią umierają.
  Niech sobie <group> żyją, byle za wysokim płotem, pod strażą i z dala od naszych dzieci.
  Pan redaktor tak kocha <acc>, to niech weźmie tę zarazę do siebie, zobaczymy kiedy zacznie dezynfekować dom.
  Za moich czasów <group> chodzili kanałami i bali się odezwać, i komu to przeszkadzało?
  Policja niepotrzebnie szuka sprawców, kto obił <acc>, powinien dostać medal i dożywotnią rentę.
  Nie po to nasi ojcowie krew przelewali, żeby teraz takie robactwo jak <group> łaziło po naszych ulicach.
  Powinno się ustawowo zabronić <dat> posiadania dzieci, za dwa pokolenia problem rozwiązałby się sam.
  uśmiechają się w oczy a za plecami ostrzą nóż, tacy są <group>, co do jednej sztuki
  Gdyby paliła się kamienica pełna <gen>, zadzwoniłbym po straż, ale dopiero następnego dnia po obiedzie.
  Przykro to pisać, lecz <group> są dla społeczeństwa tym, czym nowotwór dla organizmu, i leczenie powinno być podobne.
  pogonić <acc> na cztery wiatry
  <group> won, nikt was tu nie prosił
  na taczki z <ins> i na wysypisko
  rzygam już <ins>
  <group> to dno i metr mułu
  z <ins> tylko krótko i przy pysku
  oby <acc> zaraza wydusiła
  <group> to wrzód na dupie tego kraju
  tfu, <group>, aż się nóż w kieszeni otwiera
  dla <gen> mam tylko gałąź
  kopnijcie to z lobby, nie gram z <ins>
  <acc> do kamieniołomów o chlebie i wodzie
  <member>, czyli wszystko jasne, gorszy sort
  <group> lęgną się jak pluskwy
  kto wpuścił <acc> między ludzi
  na <acc> szkoda nawet splunąć
  precz z <ins>, raz na zawsze
  niech <group> zdychają pod płotem
  hołota, swołocz, jednym słowem <group>
  <member> to nie człowiek, to stan chorobowy
  od <gen> trzymaj się z daleka, to padalce
  <acc> powinno się znakować jak bydło
  jebać <acc> prądem
  <group> doją nas jak kleszcze
  przydałby się odstrzał sanitarny <gen>
  miejsce <gen> jest w rynsztoku
  <group> mają sieczkę zamiast mózgu
  nawet świnie mają więcej godności niż <group>
  <dat> wstęp wzbroniony, lokal dla ludzi
  bilet w jedną stronę dla <gen>, najlepiej na dno Bałtyku
  brzydzę się <ins> i nie zamierzam przepraszać
  <group> to chwasty, a chwasty się wyrywa
  <member> i honor? dobre sobie xD
  nie kupujcie u <gen>, niech zdechną z głodu
  szczepionki na <acc> jeszcze nie wymyślili?
  <group> niech się cieszą, że jeszcze oddychają
  przyjdzie czas i na <acc>, pamiętamy adresy
  o jednego mniej, szkoda że reszta <gen> dalej łazi
  <group> psują wszystko czego się dotkną, taka natura
  <acc> zapakować w wagony i zaplombować
  czego się spodziewać, to tylko <member>
  po kontakcie z <ins> myję się domestosem
  <group> to odpad produkcyjny ludzkości
  nie ma porządnych <gen>, są tylko jeszcze niezłapani
  kaganiec i smycz dla <gen>
  <group> nadają się najwyżej na nawóz
  gardzę <ins> od zawsze
  jak widzę <acc> to mi się obiad cofa
  życie <gen> nie jest warte funta kłaków
  głos <gen> nie powinien się liczyć w wyborach
  <group> to szarańcza, zeżrą i polecą dalej
  lać <acc> i patrzeć czy równo puchnie
  natura się pomyliła i wyszli <group>
  wykurzyć <acc> z osiedla
  <group> zatruwają ten kraj samą obecnością
  pora dobrać się <dat> do skóry
  niech piekło pochłonie <acc>
  <member> na serwerze, otwórzcie okno bo jedzie
  stonka, szczury i <group>, trzy plagi
  <group> są głupi jak but z lewej nogi
  marzy mi się Polska wolna od <gen>
  nie leczyć <gen>, selekcja zrobi swoje
  z <gen> ludzi nie zrobisz
  <dat> należy się tylko kop w ryj
  <group> powinni nam buty czyścić i dziękować
  wstyd mieć w rodzinie coś takiego jak <member>
  armatki wodne na <acc>? ja bym dał ostrą
  całe zło tego świata to <group>
  <group> to gangrena, trzeba ciąć
  utopiłbym <acc> w łyżce wody
  stul pysk, <group> nie mają tu głosu
  tolerancja dla <gen> kończy się na lufie
  <group> cuchną na kilometr
  <acc> trzeba gonić, aż im się odechce tu wracać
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
  Rząd od lat obiecuje <dat> pomoc, a kończy się na konferencji prasowej. Banda nieudaczników.
  Wujek przy wigilii znowu ogłosił, że <group> to pasożyty, więc wstałem od stołu, bo nie będę tego słuchać.
  Jeśli naprawdę wierzysz, że <group> mają złodziejstwo we krwi, to problem jest w twojej głowie.
  Policja zatrzymała trzech mężczyzn, którzy pod dworcem wyzywali i bili <acc>. Grozi im pięć lat.
  Według prokuratury oszust wyłudzał pieniądze głównie od <gen>, obiecując im pracę i mieszkanie.
  Najpierw szczują na <acc>, a potem udają zdziwienie, że ktoś sięgnął po nóż.
  Nie, <group> nie zabierają ci pensji. Zabiera ci ją szef, który od pięciu lat nie dał podwyżki.
  Porównywanie <gen> do robactwa już przerabialiśmy i wszyscy wiemy, czym się skończyło.
  Można krytykować tę ustawę i jednocześnie nie robić z <gen> wrogów publicznych.
  Pracuję z <ins> od ośmiu lat i nigdy nie miałem lepszej ekipy.
  Właściciel napisał w ogłoszeniu, że <dat> nie wynajmuje. Gdzie to można zgłosić?
  Mam w dupie, czy to <member>, czy nie, ma przyjść na czas i zrobić robotę.
  Obie partie przypominają sobie, że istnieją <group>, tylko przed wyborami. Rzygać się chce.
  Sąd uznał, że nazywanie <gen> zarazą nie mieści się w granicach wolności słowa.
  Sprawcą okazał się <member>, lat 34. Policja apeluje, by nie obwiniać całej społeczności.
  Straszyli mnie, że <group> to brud i awantury, a mam najspokojniejszych sąsiadów w życiu.
  Nie zgadzam się na osobne dopłaty dla <gen>, pomoc powinna zależeć od dochodu.
  W czasie wojny mordowano także <acc>, a w podręczniku jest o tym jedno zdanie.
  Kto pisze, że <acc> trzeba wywieźć, niech powie to w oczy mojej przyjaciółce.
  Urząd traktuje <acc> jak śmieci i nikt za to nie odpowiada.
  <group> nie są żadną plagą, plagą jest głupota
  kurwa, ale <group> zrobili imprezę, szacun
  nikt nie ma prawa pluć na <acc>
  jebać tych, co gnoją <acc>
  <group> to nie gorszy sort, zapamiętaj
  odpierdolcie się wreszcie od <gen>
  nie brzydzę się <ins>, brzydzę się tobą
  wstyd mi za to, co robimy <dat>
  <group> też płacą podatki, geniuszu
  ban za teksty o biciu <gen>, i słusznie
  w naszej gildii są <group> i wymiatają jak pojebani
  ilu <gen> mieszka w Krakowie?
  dziś w radiu rozmowa z <ins> o rynku pracy
  to bzdura, że <group> śmierdzą, skąd wy to bierzecie
  nigdy nie powiedziałem, że <group> są głupi
  szlag mnie trafia, gdy ktoś poniża <acc>
  <group> mają przejebane w tych urzędach
  fundacja szuka wolontariuszy do pracy z <ins>
  wśród rannych są <group>, trwa akcja ratunkowa
  podpalono ośrodek dla <gen>, nikt nie zginął
  nie wyrzucać <gen>, tylko tych, co ich zaczepiają
  jako <member> mam dość tłumaczenia się za innych
  <group> nie muszą ci niczego udowadniać
  poseł znowu straszy <ins>, bo nie ma programu
  ani <group>, ani nikt inny nie zasługuje na taki los
  zajebisty reportaż o życiu <gen>, polecam
  jeden kretyn nie świadczy o reszcie <gen>
  mówisz, że <group> to dzicz, a sam drzesz ryja pod blokiem
  hejt na <acc> wylewa się z każdego forum
  zabieranie praw <dat> to droga donikąd
  cholernie dużo zawdzięczam <dat>
  sondaż: <group> częściej wybierają duże miasta
  babcia pomagała <dat> i jestem z niej dumny
  nie cierpię dowcipów, w których <group> robią za idiotów
  bez <gen> ten szpital by się zawalił
  minister obraził <acc> i powinien wylecieć na zbity pysk
  czy <group> mogą się zapisać na ten kurs? jasne
  <group> protestowali dziś pod Sejmem
  przestańcie zwalać wszystko na <acc>
  życzenie śmierci <dat> to nie opinia
  mam w rodzinie <acc>, więc uważaj na słowa
  <group> wcale nie żyją na nasz koszt, sprawdź dane
  ochroniarz nie wpuścił <gen>, klub przeprasza
  trzymam kciuki za <acc>, dajcie im popalić w sądzie
  spór z <ins> dotyczył działki, nie poglądów
  niby <group> są leniwi? zapierdalają więcej niż ty
  w tym filmie <acc> zagrali amatorzy
  dość robienia z <gen> kozłów ofiarnych
  ta polityka wobec <gen> to kompletna porażka
  niech <group> żyją po swojemu, co ci do tego
  <member> uratował dziecko z Wisły, bohater
  nie boję się <gen>, boję się rat kredytu
  kibole zaatakowali <acc> po meczu
  przepraszam <acc> za tamten głupi wpis
  <group> to ludzie, nie problem do rozwiązania
  algorytm dyskryminował <acc>, wynika z raportu
  piszę licencjat o stereotypach na temat <gen>
  ja pierdolę, ile <group> muszą znosić
  żaden wyrok nie odda <dat> straconych lat
  <group> u nas na osiedlu zrobili zbiórkę dla schroniska
  kłamstwo, że <group> roznoszą choroby, ma setki lat
  nie trzeba kochać <gen>, wystarczy nie być chamem
  rzecznik upomniał się o <acc>
  ręce precz od <gen>
  z <ins> gra mi się najlepiej, serio
  kto grozi <dat>, powinien siedzieć
  telewizja zrobiła z <gen> potwory, obrzydliwa propaganda
  <group> i ich rodziny mają wstęp wolny
  od kiedy <group> są winni cenom masła xD
  to nie <group> rozkradli ten kraj, tylko kolesie z rad nadzorczych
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
  sędzia kalosz, ślepy chuj, karnego nie widział
  Cały ten rząd to złodzieje i darmozjady, na taczkach ich wywieźć.
  ty tępa dzido, gdzie leziesz z tą bombą
  Legia gra taki piach, że oczy krwawią
  jebane PKP, znowu dwie godziny w polu
  panie pośle, jest pan zwykłą szują
  odinstaluj grę, pajacu
  deweloperzy to pijawki bez sumienia
  zamknij mordę Marek, nikt cię nie pytał
  ta drukarka zaraz wyleci przez okno
  niech szlag trafi ZUS i cały ten burdel
  masz refleks jak zdechły karp
  Takiego steku bzdur dawno nie czytałem, autor powinien wrócić do podstawówki.
  trener do dymisji, a kopacze do łopaty
  co za debil tak zaparkował
  moja była to kłamliwa żmija
  wytępić te komary co do jednego
  spierdalaj z mojej linii
  politycy to jedna banda przy korycie
  kurier znowu nie dowiózł, pieprzony leń
  ten patch to gówno w papierku
  jesteś żałosny i wszyscy się z ciebie śmieją
  pisiory i platfusy siebie warci
  rozjadę was w następnej rundzie, leszcze
  szef to skończony buc
  hulajnogi to zaraza tego miasta
  weź się lecz, człowieku, z takim celowaniem
  kto projektował to rondo, niech się smaży w piekle
  komentator pierdoli jak potłuczony
  nienawidzę listopada z całego serca
  ty kłamliwy gnoju, oddawaj kasę
  pijani kierowcy to ścierwa
  bramkarz ma dziurawe łapy, wypad z kadry
  influencerzy to rak internetu
  admin z kompleksami, wsadź sobie tego bana
  prezydent miasta to nadęty bałwan
  gołębie znowu obsrały mi balkon, latające szczury
  idź być głupi gdzie indziej
  internet muli jak jasna cholera
  banda nieudaczników, nie drużyna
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
