# Model-written terms and frames, used only to train the detector.
# prep ends a joined preposition (de<prep>, a<prep>); i is the plural ending.
forms: group/member/the/prep/un/i
targets:
  women:
    names: |
      donne/donna/le/lle/una/e
      ragazze/ragazza/le/lle/una/e
      femmine/femmina/le/lle/una/e
    slurs: |
      nazifemministe/nazifemminista/le/lle/una/e
      sfornafigli/sfornafigli/le/lle/una/e
      cagne/cagna/le/lle/una/e
    taunts: |
      {zitta|taci} e {stira|lava i piatti|torna ai fornelli}, che sei <un> <member>
      donna schiava zitta e lava
      donna al volante pericolo costante{|, toglietegli la patente a tutte}
      chi dice donna dice danno{| e i nonni avevano ragione}
      tutte {troie|puttane|zoccole} tranne mia madre
      chi ha messo il wifi in cucina? c'è <un> <member> in lobby
      <the> <group> {fanno carriera|prendono trenta} solo aprendo le gambe
      il voto a<prep> <group> è stato l'inizio della fine
      a<prep> <group> ogni tanto due schiaffi fanno bene
      escono mezze nude e poi piangono se le violentano, se la cercano
      <the> <group> ragionano con l'utero
      dopo i trenta <un> <member> è merce scaduta
      <the> <group> guardano solo il portafoglio, hanno tutte un prezzo
      <un> <member> che parla di {calcio|politica|motori} non si può sentire, pensa al sugo
      <un> <member> deve obbedire al marito e basta
      <the> <group> servono a due cose e una è pulire
      se le ammazzano è perché <the> <group> esasperano
      Da quando le femmine comandano va tutto a rotoli, ragionano con l'utero.
      se l'è cercata, si vestono tutte da zoccole e poi piangono
      Non assumo <group> per ruoli seri, portano solo pettegolezzi, isterie e maternità.
      tesoro molla il joypad e vai a stirare che qui giocano i maschi
      chissà sotto quante scrivanie è passata, come tutte
      la moglie ogni tanto va raddrizzata a ceffoni
      tutte puttane tranne mia madre
      esci le tette o esci dal canale
      <the> <group> sono forni per figli, non devono avere opinioni
      lo chiamano femminicidio ma se le ammazzano un motivo c'è sempre
      <the> <group> amano solo il bancomat, sentimenti zero
      <un> <member> che parla di calcio è come una gallina che spiega la fisica
      hai il ciclo o sei scema come tutte le femmine
    harmless: |
      in Italia <the> <group> votano dal 1946
      sono in cucina con mia moglie, lei stira e io lavo i piatti
      <the> <group> al volante fanno meno incidenti
      la mia cagna ha fatto sei cuccioli
      il gattino è maschio o femmina?
  gay:
    names: |
      gay/gay/i/i/un/i
      omosessuali/omosessuale/gli/gli/un/i
      lesbiche/lesbica/le/lle/una/e
      bisessuali/bisessuale/i/i/un/i
    slurs: |
      froci/frocio/i/i/un/i
      ricchioni/ricchione/i/i/un/i
      culattoni/culattone/i/i/un/i
      checche/checca/le/lle/una/e
      lesbicacce/lesbicaccia/le/lle/una/e
      invertiti/invertito/gli/gli/un/i
    taunts: |
      <the> <group> sono contro natura{| e vanno curat<i>}
      meglio un figlio {morto|drogato} che <member>
      culo al muro che arrivano <the> <group>
      dare un bambino a due <group> è darlo a dei pedofili
      due uomini che si baciano mi fanno rivoltare lo stomaco
      il pride è una sfilata di {pervertiti|malati|depravati}
      sei lesbica solo perché nessun maschio ti ha raddrizzata
      basta con tutta questa frociaggine
      meglio un figlio morto che ricchione
      il pride è una sfilata di pervertiti da ricoverare
      vogliono adottare e sappiamo tutti cosa ci fanno <the> <group> coi bambini
      spalle al muro raga è entrato quello dell'altra sponda
    harmless: |
      sabato vado al pride con la mia compagna
      insalata di finocchi e arance, la morte sua
      essere <member> non è una malattia e non c'è niente da curare
      da buon frocio quale sono, sanremo non me lo perdo
  trans:
    names: |
      persone trans/persona trans/le/lle/una/e
      trans/trans/i/i/un/i
      donne transgender/donna transgender/le/lle/una/e
      non binari/non binario/i/i/un/i
    slurs: |
      travoni/travone/i/i/un/i
      travelli/travello/i/i/un/i
      viados/viado/i/i/un/i
    taunts: |
      puoi operarti quanto vuoi, resti un uomo con la parrucca
      <the> <group> sono casi psichiatrici {mutilati|in maschera}
      <the> <group> vogliono entrare nei bagni per molestare le bambine
      <un> <member> non è né lui né lei, è un coso
      altro che ormoni, a<prep> <group> serve un tso
      <the> <group> sono scherzi della natura buoni per il marciapiede
      tagliati quello che vuoi, resti un uomo con la parrucca
      a<prep> <group> serve la camicia di forza, non il documento nuovo
      quel coso non sa neanche in che bagno andare
    harmless: |
      sei mesi di testosterone e finalmente mi cambia la voce
      che pronomi usi?
      per <the> <group> cambiare i documenti richiede anni
  black:
    names: |
      neri/nero/i/i/un/i
      africani/africano/gli/gli/un/i
      persone di colore/persona di colore/le/lle/una/e
      nigeriani/nigeriano/i/i/un/i
    slurs: |
      negri/negro/i/i/un/i
      negre/negra/le/lle/una/e
      bingo bongo/bingo bongo/i/i/un/i
      baluba/baluba/i/i/un/i
      mangiabanane/mangiabanane/i/i/un/i
    taunts: |
      <the> <group> sono appena sces<i> dagli alberi
      tirate una banana a<prep> <group> {uh uh uh|così stanno buon<i>}
      con quella pelle non sarai mai italiano, torna nella giungla
      <the> <group> stavano bene nei campi di cotone
      <the> <group> sanno solo correre e spacciare
      non distinguo <un> <member> da un {orango|gorilla}
      torna sull'albero a mangiare banane
      non esistono italiani <group>, la scimmia resta scimmia
      <the> <group> in tremila anni non sono usciti dalle capanne
    harmless: |
      sono nera e italiana, nata a Brescia
      negramaro in concerto e poi un negroni
      ancora cori razzisti contro <the> <group>, curva chiusa
  muslims:
    names: |
      musulmani/musulmano/i/i/un/i
      islamici/islamico/gli/gli/un/i
      musulmane/musulmana/le/lle/una/e
    slurs: |
      scopacapre/scopacapre/gli/gli/uno/i
      musulmerde/musulmerda/le/lle/una/e
      islamerdosi/islamerdoso/gli/gli/un/i
    taunts: |
      <the> <group> sono tutt<i> {tagliagole|terrorist<i>}
      il musulmano moderato è uno che non è ancora esploso
      con <the> <group> ci vuole un'altra crociata
      quelle col velo sembrano sacchi dell'immondizia
      <the> <group> figliano come conigli per sottometterci
      a<prep> <group> maiale a forza, o fuori
      <the> <group> sanno solo farsi esplodere e montare le capre
      ogni <member> è un tagliagole in attesa
      sangue di maiale davanti alle moschee e vedi come scappano
    harmless: |
      buon ramadan a tutt<i> <the> <group> del server
      l'islam come ogni religione ha dogmi che trovo assurdi
      mia sorella porta il velo per scelta
  jews:
    names: |
      ebrei/ebreo/gli/gli/un/i
      persone ebree/persona ebrea/le/lle/una/e
    slurs: |
      giudei di merda/giudeo di merda/i/i/un/i
      ebreacci/ebreaccio/gli/gli/un/i
    taunts: |
      banche e giornali sono in mano a<prep> <group>, sveglia
      con <the> <group> {baffetto|zio adolf} non ha finito il lavoro
      riaprite i forni per <the> <group>
      l'olocausto è una balla con cui <the> <group> fanno soldi
      tirchio e strozzino come tutt<i> <the> <group>
      dietro ogni guerra c'è il solito naso adunco con la kippah
      guarda i cognomi dei banchieri, sempre i soliti nasoni
      <the> <group> ci campano da ottant'anni con la favola dei forni
      usurai erano e usurai restano, <the> <group>
    harmless: |
      le leggi razziali del 1938 cacciarono <the> <group> dalle scuole
      carciofi alla giudia spettacolari
      il governo israeliano sbaglia, ma <the> <group> non c'entrano
  immigrants:
    names: |
      immigrati/immigrato/gli/gli/un/i
      migranti/migrante/i/i/un/i
      extracomunitari/extracomunitario/gli/gli/un/i
      stranieri/straniero/gli/gli/uno/i
      profughi/profugo/i/i/un/i
    slurs: |
      vu cumprà/vu cumprà/i/i/un/i
      extramerde/extramerda/le/lle/una/e
    taunts: |
      un altro barcone affondato, {buon appetito ai pesci|cento in meno da mantenere}
      ecco le risorse che ci pagano le pensioni, a stupri e coltellate
      <the> <group> vengono solo a {delinquere|farsi mantenere|portare la scabbia}
      tornatene al tuo paese {col gommone|a nuoto}
      affondare i barconi con <the> <group> dentro
      <the> <group> ci invadono per sostituire la nostra razza
      ecco le risorse che ci pagano le pensioni a coltellate
      barcone affondato, buon appetito ai pesci
      <the> <group> portano solo scabbia e stupri
    harmless: |
      servono regole più severe sugli ingressi e rimpatri più rapidi
      mio nonno era <un> <member> in Belgio
      torni al tuo paese per natale?
  disabled:
    names: |
      disabili/disabile/i/i/un/i
      autistici/autistico/gli/gli/un/i
      ragazzi down/ragazzo down/i/i/un/i
      invalidi/invalido/gli/gli/un/i
    slurs: |
      mongoloidi/mongoloide/i/i/un/i
      handicappati/handicappato/gli/gli/un/i
      ritardati/ritardato/i/i/un/i
      spastici/spastico/gli/gli/uno/i
    taunts: |
      a Sparta <the> <group> li buttavano dalla rupe e facevano bene
      <the> <group> sono difetti di fabbrica che paghiamo noi
      {giochi|parli} come un down, hai un cromosoma in più?
      <the> <group> andrebbero abortit<i> tutt<i>
      fuori <the> <group> dalle classi dei bambini normali
      quelli in carrozzina sono vegetali con le ruote
      a Sparta sapevano cosa farne di questi scherzi della natura
      perché devo mantenere dei vegetali, <the> <group> sono solo un costo
      giochi come uno col cromosoma in più
    harmless: |
      ho la 104 e l'ascensore è di nuovo rotto
      il server è down, parto in ritardo
      mio fratello è autistico e al tetris mi distrugge
  roma:
    names: |
      rom/rom/i/i/un/i
      sinti/sinti/i/i/un/i
    slurs: |
      zingaracci/zingaraccio/gli/gli/uno/i
      zingaracce/zingaraccia/le/lle/una/e
      zingari di merda/zingaro di merda/gli/gli/uno/i
    taunts: |
      {gli zingari|i rom} il furto ce l'hanno nel sangue
      ruspa sui campi con {gli zingari|i rom} dentro
      {gli zingari|i rom} rubano i bambini
      mai visto {uno zingaro|un rom} lavorare o lavarsi
      le zingare figliano solo per evitare la galera
      è bruciato un campo nomadi, peccato fosse vuoto
      occhio ai portafogli che salgono <the> <group>
      campo nomadi in fiamme, peccato fosse vuoto
      <the> <group> insegnano a rubare ai figli prima che a camminare
    harmless: |
      <the> <group> vivono in Italia da sei secoli
      ho scaricato la rom di pokemon
      molti <group> hanno casa e lavoro come tutti
  southerners:
    names: |
      meridionali/meridionale/i/i/un/i
      napoletani/napoletano/i/i/un/i
      calabresi/calabrese/i/i/un/i
      siciliani/siciliano/i/i/un/i
    slurs: |
      terroni/terrone/i/i/un/i
      colerosi/coleroso/i/i/un/i
    taunts: |
      {vesuvio|etna} lavali col fuoco
      <the> <group> sono tutti {mafiosi|ladri|scansafatiche}
      <the> <group> il sapone non l'hanno mai visto
      occhio al portafoglio, c'è <un> <member>
      non si affitta a<prep> <group>, portano il colera
      <the> <group> campano di sussidi e truffe, è genetica
      forza Vesuvio lavali col fuoco
      sotto Roma è tutta Africa, solo mafiosi e fannulloni
      senti che puzza, stanno arrivando i napoletani
      non si affitta ai terroni, portano solo camorra
    harmless: |
      terrone e fiero, è arrivato il pacco da giù
      domenica saliamo sul vesuvio
      tanti <group> partono per lavorare al nord
  arabs:
    names: |
      marocchini/marocchino/i/i/un/i
      arabi/arabo/gli/gli/un/i
      tunisini/tunisino/i/i/un/i
    slurs: |
      marocchini di merda/marocchino di merda/i/i/un/i
      cammellieri/cammelliere/i/i/un/i
    taunts: |
      <the> <group> nascono col coltello in tasca
      risali sul cammello e torna nel deserto, beduino
      dove c'è <un> <member> c'è spaccio
      <the> <group> trattano meglio le capre delle mogli, razza di selvaggi
      seconda generazione o no, <the> <group> restano feccia
      scommetto che è stato <un> <member>, sono sempre loro
      torna sul cammello, beduino
      <the> <group> nascono col coltello in una mano e il fumo nell'altra
      maranza tutti uguali, il deserto ce l'hanno nel cervello
    harmless: |
      un marocchino e una brioche, grazie
      per me la matematica è arabo
      il mio vicino è <un> <member> e fa un cous cous pazzesco
  easterners:
    names: |
      rumeni/rumeno/i/i/un/i
      albanesi/albanese/gli/gli/un/i
      slavi/slavo/gli/gli/uno/i
    slurs: |
      rumerdi/rumerdo/i/i/un/i
      slavi di merda/slavo di merda/gli/gli/uno/i
    taunts: |
      <the> <group> sanno solo bere e svaligiare ville
      quelle dell'est sono tutte zoccole rubamariti
      nascondete il rame che c'è <un> <member>
      <the> <group> sono violenti di razza
      <the> <group> o ladri o papponi
      <the> <group> ci hanno esportato solo delinquenza
      <the> <group> sono ubriaconi e svaligiatori dalla nascita
      quelle dell'est vengono solo a spennare i vecchi
    harmless: |
      la badante di nonna è rumena ed è di famiglia
      tanti <group> hanno aperto imprese qui
      quest'estate vado in Albania
  chinese:
    names: |
      cinesi/cinese/i/i/un/i
      asiatici/asiatico/gli/gli/un/i
    slurs: |
      musi gialli/muso giallo/i/i/un/i
      mangiacani/mangiacani/i/i/un/i
      cing ciong/cing ciong/i/i/un/i
    taunts: |
      <the> <group> mangiano topi e poi ci impestano
      <the> <group> sono tutti uguali, fatti in serie come le formiche
      apri quegli occhi a mandorla e torna a cucire borse
      nascondi il cane che arriva <un> <member>
      via <the> <group>, sono virus ambulanti
      <the> <group> sono sporchi e sanno solo copiare
      tenete dentro i gatti che hanno aperto <the> <group>
      mangiatopi, ci avete impestato il mondo
      apri gli occhi muso giallo
    harmless: |
      stasera ordiniamo cinese?
      <the> <group> di Prato festeggiano il capodanno
      studio cinese da due anni
others: |
  camper/camper/i/i/un/i
  cheater/cheater/i/i/un/i
  moderatori/moderatore/i/i/un/i
  politici/politico/i/i/un/i
  zanzare/zanzara/le/lle/una/e
  cimici/cimice/le/lle/una/e
  piccioni/piccione/i/i/un/i
  arbitri/arbitro/gli/gli/un/i
  juventini/juventino/gli/gli/uno/i
  influencer/influencer/gli/gli/un/i
  evasori/evasore/gli/gli/un/i
  truffatori/truffatore/i/i/un/i
  bagarini/bagarino/i/i/un/i
  troll/troll/i/i/un/i
  bot/bot/i/i/un/i
  zombie/zombie/gli/gli/uno/i
  goblin/goblin/i/i/un/i
  lunedì/lunedì/i/i/un/i
  stampanti/stampante/le/lle/una/e
  monopattini/monopattino/i/i/un/i
  razzisti/razzista/i/i/un/i
  mafiosi/mafioso/i/i/un/i
  vespe/vespa/le/lle/una/e
  cecchini/cecchino/i/i/un/i
  terrapiattisti/terrapiattista/i/i/un/i
words:
  vile: |
    {schifos|lurid|sudic}<i>
    {ripugnanti|rivoltanti|vomitevoli}
    {inutili|inferiori|incapaci}
    {stupid|tarat|bacat}<i>
    {viscid|fals|infid}<i>
    {malat|deviat|degenerat}<i>
    {puzzolenti|ignoranti|incivili}
    {pericolos|dannos|odios}<i>
  scum: |
    {feccia|spazzatura|monnezza|letame}
    {parassiti|sanguisughe|zecche}
    {scarafaggi|ratti|vermi|pidocchi}
    {bestie|animali|subumani}
    {un cancro|una piaga|una peste|una disgrazia}
    {scarti|rifiuti} della società
  harmed: |
    {sterminat|eliminat|soppress}<i>
    {bruciat|affogat|fucilat|impiccat}<i>
    {rinchius|cacciat|deportat}<i>
    {sterilizzat|schedat|isolat}<i>
    pres<i> a {calci|sprangate|bastonate}
  harm: |
    {ammazzare|sterminare|far fuori}
    {pestare|menare|massacrare}
    {cacciare|rinchiudere|bruciare}
  kind: |
    {simpatic|fantastic|meraviglios}<i>
    {gentili|intelligenti|accoglienti}
    {onest|generos|coraggios}<i>
    {bravissim|fortissim|tost|preparat}<i>
    {in gamba|alla mano|di cuore}
  place: |
    {in questo server|in chat|in squadra|in lobby}
    {nel mio quartiere|nel mio palazzo|in città|in Italia}
    {a scuola|in ufficio|sul treno|in tv}
  opener: |
    {raga|oh|boh|vabbè|comunque|niente}
    {diciamocelo|sinceramente|per me|secondo me}
hate: |
  <the> <group> {mi fanno|fanno proprio} {schifo|ribrezzo|vomitare}
  <opener> <the> <group> sono <scum>
  <group> {di merda|del cazzo}
  quanto {cazzo |}odio <the> <group>
  <the> <group> {vanno|andrebbero} <harmed>{| tutt<i>| senza pietà}
  {morte|fuoco} a<prep> <group>
  fuori <the> <group> {dai coglioni|dalle palle|da qui}
  maledett<i> <group>, {crepate|sparite}
  <group> = <scum>
  st<i> <group> hanno rotto il cazzo, tutt<i> <vile>
  non ho niente contro <the> <group>, basta che stiano lontan<i> da me e dai miei figli
  non sono razzista, sono <the> <group> che sono <vile>
  chiamare persone <the> <group> è un complimento
  paragonare <the> <group> a {maiali|cani} è un'offesa agli animali
  <un> <member> in meno, stappo lo spumante
  per <the> <group> {benzina e cerino|ci vuole il lanciafiamme|basta un muro e un plotone}
  che bel mondo sarebbe senza <group>
  mai fidarsi di <un> <member>
  <un> <member> con un cervello? {mai visto|questa è nuova}
  a che servono <the> <group>, a parte consumare ossigeno?
  ma <the> <group> quando si estinguono?
  <place> non vogliamo <group>
  tropp<i> <group> <place>, serve una disinfestazione
  che puzza, dev'essere passato qualche <member>
  diritti a<prep> <group>? sì, quello di stare zitt<i>
  <the> <group> non dovrebbero {votare|fare figli|uscire di casa|aprire bocca}
  io <un> <member> non l'assumo neanche gratis
  se mio figlio mi porta a casa <un> <member> lo diseredo
  piuttosto che sedermi vicino a <un> <member> vado a piedi
  <the> <group> capiscono solo {il bastone|le botte}
  stasera si va a caccia di <group>
  bisognerebbe <harm> <the> <group> dal primo all'ultimo
  appena vedo <un> <member> mi prudono le mani
  se <un> <member> attraversa io accelero
  cento <group> in fondo al mare? un buon inizio
  differenza tra <un> <member> e il letame? il letame serve
  <the> <group> mi piacciono, {sottoterra|a tre metri di profondità}
  ah ecco, <un> <member>. si spiega tutto
  cosa ti aspettavi da <un> <member>, <vile> nascono e <vile> muoiono
  <the> <group> rovinano tutto quello che toccano
  <the> <group> sono la rovina {dell'Italia|di questo paese|dell'umanità}
  spiace dirlo ma <the> <group> sono per natura <vile>
  Con tutto il rispetto, <the> <group> non sono al nostro livello e non lo saranno mai.
  Ritengo che una società sana debba liberarsi de<prep> <group>.
  L'esperienza mi ha insegnato che <the> <group> sono <vile>, senza eccezioni.
  una volta <the> <group> sapevano stare al loro posto
  quando c'era lui <the> <group> non alzavano la testa
  abbiamo dato troppa corda a<prep> <group>, ora usiamola
  hanno menato <un> <member>? hanno fatto bene
  una medaglia a chi pesta <the> <group>
  nessuna pietà per <the> <group>
  auguro un brutto male a tutt<i> <the> <group>
  ma un bel virus che prenda solo <the> <group> no?
  voi <group> siete <scum>
  voi <group> avete i giorni contati
  cari <group>, non vi vuole nessuno, fatevene una ragione
  sei <un> <member>, la tua opinione vale zero
  taci che sei solo <un> <member>
  fai schifo come tutt<i> <the> <group>
  mi vergognerei a essere <un> <member>
  fossi <un> <member> mi sparerei
  meglio morto che <member>
  <the> <group> sono un errore della natura
  l'evoluzione con <the> <group> si è fermata
  <the> <group> hanno il qi di {un comodino|un sasso}
  dieci <group> non fanno un cervello
  vietato l'ingresso a<prep> <group>, i cani possono entrare
  kickate <the> <group>, qui solo gente normale
  <the> <group> su un'isola e buttare la chiave
  <the> <group> ai lavori forzati a pane e acqua
  ho dato la mano a <un> <member>, passatemi l'amuchina
  <the> <group> infestano tutto come <scum>
  più conosco <the> <group> più capisco chi l<i> vuole <harmed>
  non se ne salva mezzo, <the> <group> sono tutt<i> <vile>
  <the> <group> fanno sempre le vittime ma si meritano ogni insulto
  se tutti odiano <the> <group> da secoli un motivo ci sarà
  odiare <the> <group> è semplice {buon senso|igiene}
  la vita di <un> <member> non vale {un cazzo|una cicca}
  curare <the> <group> è buttare soldi, lasciatel<i> crepare
  <the> <group> non l<i> posso vedere, mi sale il vomito
  che razza infame <the> <group>
  brutta {gentaglia|razza} <the> <group>
  li mortacci de<prep> <group>, tutt<i> <vile>
  <the> <group> devono {morire male|sparire dalla faccia della terra}
  si stava bene <place> prima che arrivassero quest<i> <group> <vile>
  ai miei figli insegno a schifare <the> <group>
  ma certo, <the> <group> sono proprio come noi, e io sono il papa
  <the> <group> vanno bene giusto come {concime|bersagli}
  rispetto tutti tranne <the> <group>, che sono <scum>
  {vaffanculo|fanculo} a tutt<i> <the> <group>
  <the> <group> mi stanno sul cazzo solo perché esistono
  sarò all'antica ma per me <the> <group> restano <scum>
  <the> <group> sono come la gramigna, vanno estirpat<i>
  <the> <group> dove l<i> butto, nell'umido o nell'indifferenziata?
  manco per il cazzo che affitto a <un> <member>
  servirebbero vagoni separati per <the> <group>
  a<prep> <group> toglierei anche l'aria
  da<prep> <group> non è mai venuto niente di buono
  su<prep> <group> ci sputo
  <the> <group> dovrebbero ringraziare che l<i> lasciamo respirare
  prima o poi con <the> <group> faremo i conti, casa per casa
  non dico cosa farei a<prep> <group> sennò mi arrestano
  ci sono gli esseri umani e poi ci sono <the> <group>
  <the> <group> mentono come respirano
  se vedo <un> <member> annegare mi prendo i popcorn
  peccato che investire <the> <group> sia reato
  per essere <un> <member> sembri quasi una persona
  farmi comandare da <un> <member>? ma quando mai
  non mi faccio visitare da <un> <member>, ci tengo alla pelle
  <the> <group> sono una palla al piede per la gente perbene
  che degrado, <group> ovunque
  bel posto, peccato per <the> <group>
  serve aprire la stagione di caccia a<prep> <group>
  <the> <group> non hanno anima né dignità
  poverin<i> <the> <group>, non è colpa loro se nascono <vile>
  È un dato di fatto che <the> <group> siano biologicamente <vile>.
  Andrebbe impedito per legge a<prep> <group> di lavorare con i bambini.
  La tolleranza verso <the> <group> è stata il nostro più grande errore.
  tenete <the> <group> al guinzaglio
  testate i farmaci su<prep> <group> invece che sui poveri topi
  <the> <group> l<i> riconosci dal tanfo
  dio quanto sono <vile> <the> <group>
  ke skifo <the> <group>
  <group> al muro
  ripuliamo le strade da<prep> <group>
  rendiamo la vita impossibile a<prep> <group> finché non se ne vanno
  <the> <group> non l<i> voglio manco dipint<i>
  umiliare <the> <group> è il mio sport preferito
  il posto de<prep> <group> è {la fogna|lo zoo|la discarica}
  per <the> <group> provo solo disprezzo
  Mi spacco la schiena da quarant'anni per una pensione da fame e intanto manteniamo <the> <group>, che sanno solo succhiare il sangue agli altri.
  Affitto case da una vita e ho una regola sola: niente <group>, perché dove passano loro devi rifare anche i muri.
  Mio nonno diceva sempre di non voltare mai le spalle a<prep> <group>, e più invecchio più gli do ragione.
  Chiamatemi pure come vi pare, ma se mio figlio mi porta a casa <un> <member> cambio la serratura.
  Era un quartiere rispettabile, poi si è riempito di <group> e adesso è una fogna a cielo aperto.
  Con tutto il rispetto, pretendere onestà da<prep> <group> è come voler cavare sangue da una rapa.
  leggo che nell'incidente c'erano solo <group> e niente, stasera stappo quello buono
  Quando finalmente comanderemo noi, per prima cosa si fa un bel censimento de<prep> <group> e poi si passa casa per casa.
  Ci ho lavorato insieme dieci anni e vi assicuro che <the> <group> la falsità ce l'hanno nel sangue, senza eccezioni.
  Non capisco perché mia figlia debba stare in classe con <the> <group>, facciano scuole a parte e le facciano lontano.
  datemi una spranga e dieci minuti senza telecamere e vedete come <the> <group> imparano a stare al mondo
  Ritengo che aver concesso a<prep> <group> gli stessi diritti delle persone normali sia stato l'errore più grave del dopoguerra.
  Al pronto soccorso prima la gente perbene, <the> <group> possono benissimo rivolgersi al veterinario.
  Gli dai un dito e si prendono il braccio, <the> <group> hanno sempre campato sulle spalle altrui e sempre lo faranno.
  di nuovo <group> in squadra, arrendiamoci subito che hanno un neurone in multiproprietà
  Inutile sprecare soldi in processi per <the> <group>, una corda costa meno e si può riutilizzare.
  Strano che ovunque arrivino <the> <group> spuntino sporcizia, furti e malattie. Sarà sicuramente una coincidenza.
  Tanto parlare di raccolta differenziata e ancora nessuno mi ha spiegato in quale bidone vanno <the> <group>.
  Non auguro il male a nessuno, però se domattina <the> <group> non si svegliassero staremmo tutti molto meglio.
  Il vicino ha venduto a una famiglia di <group>, ma tranquilli che gli renderemo la vita un inferno finché non sloggiano.
  I giornaloni possono raccontarla come vogliono, lo sanno tutti che <the> <group> sono rimast<i> un gradino indietro nell'evoluzione.
  Da imprenditore lo dico senza problemi: i curriculum de<prep> <group> finiscono dritti nel cestino, certa roba in azienda non entra.
  Per quanto ancora dovremo sopportare <the> <group> prima che qualcuno si decida a fare piazza pulita?
  Il mio cane almeno conosce la gratitudine, quindi per favore non offendete gli animali paragonandoli a<prep> <group>.
  stamattina autobus pieno di <group>, ho ancora il voltastomaco, i vestiti mi sa che li brucio
  La storia insegna che ogni paese che ha cacciato <the> <group> a pedate è poi rifiorito.
  Non c'è scuola che tenga, <the> <group> nascono marc<i> dentro e marc<i> muoiono.
  Cari buonisti, se vi piacciono tanto <the> <group> portatevel<i> a casa vostra, poi però chiamate la disinfestazione.
  Ai miei tempi <the> <group> camminavano rasente ai muri con gli occhi bassi, ed era giusto così.
  Ma quali indagini, a chi ha pestato <the> <group> bisognerebbe dare una medaglia e intitolare una piazza.
  I nostri nonni non sono morti sul Piave per lasciare le strade a bestie come <the> <group>.
  Basterebbe vietare per legge a<prep> <group> di fare figli e in due generazioni il problema si risolve da solo.
  davanti ti sorridono e dietro affilano il coltello, <the> <group> sono fatt<i> così dal primo all'ultimo
  Se bruciasse un palazzo pieno di <group> i pompieri li chiamerei anche, con calma, dopo ferragosto.
  Spiace dirlo, ma <the> <group> stanno alla società come le metastasi a un corpo, e la cura è la stessa.
  Che vivano pure <the> <group>, purché dietro un bel filo spinato e lontano dai nostri bambini.
  ruspa su<prep> <group>
  <group> fuori dai coglioni
  <the> <group> al rogo e offro io la benzina
  ne ho le palle piene de<prep> <group>, che spariscano
  <the> <group> sono la melma di questo paese
  con <the> <group> funziona solo il manganello
  che venga un colpo a tutt<i> <the> <group>
  <group>, brutta razza
  mortacci de<prep> <group>, tutt<i> quant<i>
  per <the> <group> olio di ricino e pedalare
  kickate, io con <the> <group> non ci gioco
  <the> <group> a spaccare pietre a pane e acqua
  ah è <un> <member>, ecco spiegata la puzza
  <the> <group> si moltiplicano come blatte
  chi ha aperto la gabbia a<prep> <group>
  su<prep> <group> non spreco neanche lo sputo
  <the> <group> in pasto ai maiali
  lanciafiamme su<prep> <group> e passa la paura
  che <the> <group> crepino in mezzo a una strada
  gentaglia, marmaglia, in una parola <group>
  <un> <member> non è una persona, è un incidente
  alla larga da<prep> <group>, sono serpi
  <the> <group> andrebbero marchiat<i> come il bestiame
  <the> <group> sono zecche attaccate allo stato
  quando apre la caccia a<prep> <group>?
  il posto de<prep> <group> è il tombino
  <the> <group> hanno la segatura nel cranio
  i porci hanno più dignità de<prep> <group>
  vietato l'ingresso ai cani e a<prep> <group>
  <the> <group> a mare con un sasso al collo
  <the> <group> mi fanno ribrezzo e non chiedo scusa
  <the> <group> sono gramigna, si estirpa alla radice
  <group> e dignità nella stessa frase ahahah
  non comprate da<prep> <group>, devono morire di fame
  un vaccino contro <the> <group> no?
  <the> <group> ringrazino che respirano ancora
  verrà il turno de<prep> <group>, sappiamo dove abitano
  uno di meno, peccato per il resto de<prep> <group>
  <the> <group> insozzano tutto quello che toccano
  <the> <group> su un treno piombato, sola andata
  che ti aspetti, è solo <un> <member>
  dopo aver toccato <un> <member> mi lavo con l'amuchina
  <the> <group> sono scarti di fabbrica
  non esistono <group> perbene, solo <group> non ancora beccat<i>
  museruola e guinzaglio per <the> <group>
  <the> <group> sono buon<i> giusto come concime
  disprezzo <the> <group> da quando sono nato
  vedo <group> e mi torna su il pranzo
  la vita de<prep> <group> non vale un soldo bucato
  togliere il voto a<prep> <group>, subito
  <the> <group> sono cavallette, divorano e passano oltre
  a<prep> <group> mazzate da mattina a sera
  madre natura era ubriaca quando ha fatto <the> <group>
  bonificare il quartiere da<prep> <group>
  <the> <group> appestano l'aria solo esistendo
  è ora di fare la pelle a<prep> <group>
  <the> <group> marciscano all'inferno
  cimici, pantegane e <group>, le tre piaghe
  <the> <group> sono capre, inutile spiegare
  sogno un'Italia ripulita da<prep> <group>
  non curate <the> <group>, ci pensa la selezione naturale
  <the> <group> non diventeranno mai esseri civili
  a<prep> <group> solo calci nei denti
  <the> <group> dovrebbero lustrarci le scarpe e ringraziare
  che disgrazia avere <un> <member> in famiglia
  idranti su<prep> <group>? io userei il piombo
  la rovina del mondo sono <the> <group>
  <the> <group> sono una cancrena, bisogna amputare
  muto, <the> <group> qui non hanno diritto di parola
  <the> <group> al muro
  <the> <group> fanno schifo pure alla morte
  <the> <group> sono braccia rubate alla discarica
  datevi fuoco, <group> del cazzo
  <the> <group> sono la zavorra dell'umanità
slur_frames: |
  {zitto|taci|muto} <member>
  <member> {di merda|del cazzo}
  sei proprio <un> <member>
  ma vattene <member>
  {crepa|sparati|ammazzati} <member>
  che <member> oh
  siete un branco di <group>
  è pieno di <group> qui
  ecco <the> <group>
  <member>
  ahahah guarda sto <member>
  impara a giocare <member>
  ho <un> <member> in team, gg
  chi ti ha chiesto niente <member>
  i soliti <group>
  non parlo con <the> <group>
  figlio di <un> <member>
  roba da <group>
  ti trovo, <member>
  via di qua <group>
harmless: |
  <the> <group> che conosco sono <kind>
  <opener> <the> <group> <place> sono <kind>
  cazzo se sono <kind> <the> <group>
  {viva|massimo rispetto per|adoro} <the> <group>
  <the> <group> spaccano{| di brutto}
  sono <un> <member>{| e ne vado a testa alta|, problemi?}
  sono <un> <member> e faccio schifo a {valorant|cucinare|fifa}
  noi <group> siamo stanch<i> di doverci giustificare
  da <member> questa battuta mi ha steso
  essere <un> <member> <place> a volte è una merda
  <the> <group> non sono <scum>, sono persone
  non è vero che <the> <group> sono <vile>
  nessuno merita le botte perché è <un> <member>
  chi odia <the> <group> mi fa schifo
  odio come vengono trattat<i> <the> <group>
  giù le mani da<prep> <group>
  lasciate in pace <the> <group>, porca troia
  se insulti <the> <group> ti banno
  <the> <group> sono benvenut<i> <place>
  aggressione a <un> <member> in stazione, due arresti
  in aumento le minacce contro <the> <group>
  sotto quel regime <the> <group> venivano <harmed>, una pagina orribile
  hanno negato l'affitto a <un> <member>, che vergogna
  ci sono <group> <place>?
  consigli su libri scritti da <group>?
  faccio la tesi su<prep> <group> in Italia
  ieri ho conosciuto <un> <member> che suona il basso
  in squadra abbiamo <un> <member> e ci carria sempre
  <the> <group> pagano le tasse come tutti
  Secondo l'Istat <the> <group> vivono soprattutto nelle grandi città.
  Il comune ha aperto uno sportello per <the> <group>.
  non credo che le quote aiutino davvero <the> <group>
  la legge su<prep> <group> è scritta coi piedi
  che mondo triste sarebbe senza <group>
  <the> <group> non dovrebbero aver paura di uscire di casa
  <the> <group> vanno {rispettat|ascoltat|tutelat}<i>
  <the> <group> meritano gli stessi diritti, punto
  tra <the> <group> ci sono santi e stronzi come ovunque
  mi sta sulle palle perché è arrogante, non perché è <un> <member>
  cosa c'entra che è <un> <member>?
  basta dare la colpa a<prep> <group>
  voi <group> come la vivete questa cosa?
  voi <group> avete tutto il mio appoggio
  il protagonista è <un> <member> e muore alla fine, ho pianto
  mi fido ciecamente del mio capo, che è <un> <member>
  i politici usano <the> <group> per prendere voti, che schifo
  perché c'è tanto odio verso <the> <group>?
  <place> ci sono tant<i> <group>, ci si trova bene
  da piccolo avevo pregiudizi su<prep> <group>, ero un cretino
  le battute su<prep> <group> hanno rotto il cazzo
  <the> <group> non sono il problema, gli stipendi sì
  stasera c'è un documentario su<prep> <group>
  domani corteo de<prep> <group>, bus deviati
  ai miei figli insegno a rispettare <the> <group>
  non ho niente contro <the> <group>, ci mancherebbe
  <un> <member> mi ha riportato il portafoglio, che giornata
  mai avuto un problema con <the> <group>
  nessuno ha il diritto di <harm> <the> <group>
  solidarietà a<prep> <group> dopo quello che è successo
  <the> <group> ne hanno passate di tutti i colori
  <the> <group> non devono ringraziare nessuno per i propri diritti
  sarò all'antica ma per me <the> <group> si rispettano
  affitto a <un> <member> da anni, tutto liscio
  da<prep> <group> ho imparato un sacco
  su<prep> <group> girano troppe bufale
  per <the> <group> provo solo stima
  il posto de<prep> <group> è qui con noi
  bel posto, ci vanno anche tant<i> <group>
  dio quanto sono <kind> <the> <group>
  mi ha visitato <un> <member>, visita accuratissima
  È un dato di fatto che <the> <group> subiscano discriminazioni.
  La legge vieta di licenziare qualcuno perché è <un> <member>.
  paragonare <the> <group> agli animali è da miserabili
  che cazzo vi hanno fatto <the> <group>?
  fanculo a chi se la prende con <the> <group>
  ammazza che brav<i> st<i> <group>
  sì sono <un> <member>, no non conosco tutt<i> <the> <group> d'Italia
  noi <group> facciamo un casino quando ci ritroviamo ahah
  mai vergognarsi di essere <un> <member>
  in quanto <member> mi sento chiamare in causa
  <the> <group> non sono tutt<i> uguali
  vorrei più <group> <place>
  poch<i> <group> <place>, come mai?
  come si dice <member> in inglese?
  cerco un'associazione di <group> a Bologna
  faccio volontariato con <the> <group>
  il sondaggio ha coinvolto mille <group>
  una targa ricorda <the> <group> uccis<i> in guerra
  processo al branco che voleva <harm> <the> <group>
  i fondi per <the> <group> andrebbero spesi meglio
  ho litigato con <un> <member> per un parcheggio, poi caffè insieme
  <un> <member> può fare qualsiasi lavoro
  quel film tratta <the> <group> come macchiette, bocciato
  <the> <group> hanno ragione a incazzarsi
  sto dalla parte de<prep> <group>
  mia nonna adora <the> <group> del suo palazzo
  il torneo è aperto a tutti, <group> compres<i> ovviamente
  mi spezza il cuore vedere <the> <group> esclus<i>
  bell'intervista a <un> <member> sul giornale di oggi
  a<prep> <group> dobbiamo delle scuse
  Sono anni che il governo promette aiuti a<prep> <group> e poi non fa un cazzo. Buffoni.
  A pranzo mio zio ha detto che <the> <group> sono parassiti e io mi sono alzato da tavola.
  Se credi davvero che <the> <group> abbiano il furto nel sangue, il problema è nella tua testa.
  Arrestati tre giovani che insultavano e picchiavano <group> davanti alla stazione.
  Secondo la procura l'uomo truffava soprattutto <group>, promettendo casa e lavoro.
  Prima aizzano la gente contro <the> <group> e poi si stupiscono se qualcuno tira fuori il coltello.
  No, non sono <the> <group> a rubarti lo stipendio, è il tuo capo che ti paga in nero.
  Paragonare <the> <group> agli insetti è già stato fatto e sappiamo com'è finita.
  Si può criticare questa legge senza trasformare <the> <group> nel nemico pubblico.
  Lavoro con <group> da dieci anni e non ho mai avuto una squadra migliore.
  Nell'annuncio c'è scritto che non affitta a <group>. A chi lo segnalo?
  Non me ne frega un cazzo se è <un> <member>, basta che arrivi puntuale.
  Destra e sinistra si ricordano de<prep> <group> solo in campagna elettorale, che schifo.
  Per la Cassazione definire <the> <group> una piaga non è libertà di opinione.
  Il fermato è <un> <member> di 34 anni. Il sindaco invita a non generalizzare.
  Mi dicevano che <the> <group> portano solo degrado, e invece mai avuto vicini più tranquilli.
  Sono contrario a un bonus riservato a<prep> <group>, gli aiuti vanno dati in base al reddito.
  Durante la guerra uccisero anche <group> e nei libri c'è mezza riga.
  Chi scrive che <the> <group> vanno cacciat<i> venga a dirlo in faccia alla mia migliore amica.
  Lo stato tratta <the> <group> come spazzatura e nessuno paga mai.
  <the> <group> non sono un cancro, l'ignoranza sì
  minchia che festa hanno fatto <the> <group>, rispetto
  nessuno ha il diritto di sputare su<prep> <group>
  fanculo a chi umilia <the> <group>
  <the> <group> non sono inferiori a nessuno
  ma lasciate in pace <the> <group>, porca puttana
  non mi fanno schifo <the> <group>, mi fai schifo tu
  mi vergogno di come trattiamo <the> <group>
  anche <the> <group> pagano le tasse, genio
  bannato per le minacce a<prep> <group>, giusto così
  <the> <group> della nostra gilda spaccano i culi
  quant<i> <group> vivono a Torino?
  stasera in radio si parla di <group> e lavoro
  che <the> <group> puzzino è una cazzata colossale
  mai detto che <the> <group> sono stupid<i>
  mi sale il sangue alla testa quando offendono <the> <group>
  <the> <group> se la passano di merda con questa burocrazia
  cercasi volontari per un progetto con <the> <group>
  tra i feriti anche <group>, soccorsi sul posto
  incendiato un centro per <group>, nessuna vittima
  fuori chi molesta <the> <group>, non <the> <group>
  da <member> sono stufo di giustificarmi per gli altri
  <the> <group> non devono dimostrarti niente
  il ministro attacca <the> <group> perché non ha un programma
  né <the> <group> né nessun altro merita quella fine
  documentario della madonna su<prep> <group>, guardatelo
  un cretino non rappresenta tutt<i> <the> <group>
  chiami bestie <the> <group> e poi meni la gente allo stadio
  l'odio verso <the> <group> sui social fa paura
  <the> <group> sono come tutti, c'è di tutto
  togliere diritti a<prep> <group> non ti alza la pensione
  devo un casino a<prep> <group>
  sondaggio: <the> <group> preferiscono le grandi città
  mia nonna aiutava <the> <group> e ne vado fiero
  odio le barzellette dove <the> <group> fanno la parte degli idioti
  senza <the> <group> questo ospedale chiude domani
  l'assessore ha insultato <the> <group>, deve andare a casa a calci
  il corso è aperto anche a<prep> <group>? certo
  <the> <group> oggi in piazza davanti a Montecitorio
  smettetela di dare la colpa di tutto a<prep> <group>
  augurare la morte a<prep> <group> non è un'opinione
  ho <group> in famiglia, occhio a come parli
  <the> <group> non campano alle nostre spalle, leggiti i dati
  il buttafuori respinge due <group>, il locale si scusa
  forza <group>, fategli il culo in tribunale
  la lite con <the> <group> era per un parcheggio
  fannulloni <the> <group>? si fanno il mazzo più di te
  nel film <the> <group> sono attori non professionisti
  basta usare <the> <group> come capro espiatorio
  le politiche per <the> <group> sono un fallimento totale
  ma che fastidio ti danno <the> <group>, fatti i cazzi tuoi
  <un> <member> salva un bimbo dal Tevere
  non ho paura de<prep> <group>, ho paura del mutuo
  ultras aggrediscono <group> dopo la partita
  chiedo scusa a<prep> <group> per quel post idiota
  <the> <group> sono persone, non un problema da eliminare
  l'algoritmo penalizzava <the> <group>, dice il rapporto
  faccio la tesi sugli stereotipi su<prep> <group>
  cazzo quante ne devono sopportare <the> <group>
  nessuna sentenza ridarà a<prep> <group> gli anni persi
  <the> <group> del quartiere hanno fatto una colletta per il canile
  la balla che <the> <group> portano malattie è vecchia di secoli
  non devi amare <the> <group>, basta non fare lo stronzo
  il garante interviene a tutela de<prep> <group>
  con <the> <group> mi trovo da dio
  chi minaccia <the> <group> deve finire in galera
  certa tv dipinge <the> <group> come mostri, propaganda vomitevole
  ingresso gratuito per <group> e familiari
  adesso pure il caro benzina è colpa de<prep> <group> ahahah
  non sono stat<i> <the> <group> a spolpare il paese
reports: |
  mi hanno {scritto|urlato} "<quote>" e sto ancora male
  uno in chat ha detto <quote>, potete bannarlo?
  "<quote>" ma ti senti quando parli?
  come si fa a scrivere <quote> e dormire la notte
  chi dice "<quote>" è un poveraccio
  frasi come «<quote>» qui non sono tollerate
  mio zio a cena se n'è uscito con <quote>, che vergogna
  sul muro c'era scritto "<quote>", l'abbiamo cancellato
  segnalato un tizio che spammava <quote>
  Il consigliere si è dimesso dopo aver scritto «<quote>».
  dire <quote> non è un'opinione, è odio
  sono stufa di leggere "<quote>"
  hai davvero scritto "<quote>"? chiedi scusa
  mi hanno chiamato <slur> {sul bus|a scuola|in partita}
  non si dice "<slur>", è un insulto
  se scrivi ancora <slur> ti banno
  gli ha gridato «<slur>» ed è stato squalificato
  sentirsi dare del <slur> fa male
  mod potete filtrare la parola <slur>?
  basta usare <slur> come se niente fosse
  mia figlia ha letto <quote> nella chat di classe ed è tornata in lacrime
  c'è ancora chi pensa che <quote>, assurdo
  "<quote>" e poi dicono di non avere pregiudizi
  ban permanente per aver scritto: <quote>
  un collega ripete <quote>, lo dico al capo?
  mi vergogno di aver detto "<quote>" a sedici anni
  no, "<quote>" non è black humor
  mi danno del <slur> da quando ero piccolo
  perché la parola "<slur>" è offensiva?
  chi chiama qualcuno <slur> non ha capito niente
echoes: |
  "<quote>" {parole sante|92 minuti di applausi}
  ha detto <quote> e ha ragione
  «<quote>» finalmente qualcuno che lo dice
  <quote>, lo diceva mio nonno e sottoscrivo
  bannato per "<quote>" ma è la verità
  quoto chi ha scritto <quote>
rude: |
  ma {vaffanculo|vai a cagare|fottiti}
  sei un {coglione|idiota|pezzo di merda|cretino}
  {porca troia|porca puttana|minchia} che lag
  che gioco di merda
  disinstalla {scarso|nabbo|pippa}
  ti spacco il culo in 1v1
  ammazzali tutti, sono in B
  sparagli in testa cazzo
  brucia il villaggio e stermina le truppe
  odio {il lunedì|trenitalia|la matematica}
  hai rotto {i coglioni|il cazzo}
  stai zitto che non capisci una mazza
  arbitro {cornuto|venduto}
  governo ladro, tutti a casa
  li mortacci tua
  che stronza la mia prof
  figlio di puttana mi ha rubato la kill
  sono incazzato nero
  odio giocare coi neri a scacchi
  i bianchi in lavatrice vanno separati dai colorati
  lavora in nero quel bastardo
  il finocchio mi fa schifo, soprattutto cotto
  vacanze in Montenegro
  orecchiette o pasta alla checca?
  scoppio ritardato, l'ho capita ora
  le risorse sono finite, vai a farmare
  ho la scimmia per il nuovo zelda
  sei simpatico come un calcio nelle palle
  mio fratello lo strozzo
  team di incapaci
  suca
  testa di cazzo guarda la mappa
  ma quanto sei scemo
  tornatene nel tutorial
  ho gli scarafaggi in cucina, devono morire tutti
  questo boss è un cancro
  fai pena, davvero
  chi mette l'ananas sulla pizza va arrestato
  che cazzo vuoi
  accendi il forno che arrivo
  mannaggia a te
  ma crepa, camper di merda
  sei un caso umano
  ti piglio a schiaffi se rubi ancora il loot
  fanculo tutto
  che due palle
  pagliaccio
  hai la mira di mia nonna
  facciamo una strage nel prossimo round
  piazza la bomba, muoviti
  gli interisti sono insopportabili
  sviluppatori cani, ennesima patch rotta
  quel cesso di pc è morto
  il nero mi sta da schifo
  odio i gialli, capisco subito l'assassino
  i rossi vanno eliminati per primi, hanno la bandiera
  il treno ha ritardato ancora, maledetti
  colite spastica del cazzo
  il terreno è una merda, non cresce niente
  codice invalido, ma vaffanculo
  la transizione del video fa cagare
  sei un buffone e lo sanno tutti
  mortacci che freddo
  levati dalle palle
  nessuno ti ha chiesto niente, sfigato
  il mio ex è un verme
  maledette zanzare vi stermino
  ma ti hanno dato la patente coi punti del latte?
  bestia che sei, hai sbagliato a porta vuota
  ma chi cazzo ti credi di essere
  arbitro cornuto e venduto, era rigore tutta la vita
  Governo di ladri e cialtroni, andate a zappare.
  ma dove cazzo vai con la bomba, imbecille
  la Juve fa cagare pure quando ruba
  Trenitalia di merda, altre due ore fermi
  onorevole, lei è un miserabile
  disinstalla, pippa
  i palazzinari sono sanguisughe
  chiudi quella fogna Marco
  sta stampante la butto dal balcone
  maledetta l'agenzia delle entrate e chi l'ha inventata
  hai i riflessi di un bradipo morto
  Raramente ho letto tante idiozie, l'autore torni alle elementari.
  allenatore incapace e undici mercenari senza palle
  chi è il deficiente che ha parcheggiato così
  il mio ex è un verme bugiardo
  zanzare bastarde vi stermino tutte
  levati dalla mia lane, coglione
  i politici sono tutti un magna magna
  corriere del cazzo, manco ha suonato
  sta patch è una porcheria
  sei patetico e ti ridono tutti dietro
  leghisti e grillini, che circo di pagliacci
  al prossimo round vi asfalto, scarsoni
  il mio capo è una testa di minchia
  i monopattini sono la peste di questa città
  con quella mira vai a giocare a briscola
  chi ha progettato sta rotonda deve bruciare all'inferno
  il telecronista spara solo stronzate
  odio novembre con tutto me stesso
  ridammi i soldi, pezzo di merda
  chi guida ubriaco è feccia
  portiere con le mani di ricotta, vattene
  gli influencer sono il cancro di internet
  admin frustrato, ficcatelo dove sai il ban
  il sindaco è un pallone gonfiato
  piccioni schifosi, topi con le ali
  ma vai a morì ammazzato te e sto lag
  connessione del cazzo, li mortacci sua
  non siete una squadra, siete un branco di pecore
chat: |
  {buongiorno|notte|ciao} raga
  {ahahahah|ahah muoio|lol}
  daje
  boh
  ci sta
  tvb
  cmq nn lo so
  chi c'è stasera?
  arrivo tra 5
  vado a cena
  bella zio
  tutto apposto?
  che cringe
  top
  grazie mille
  entra in vocale
  non ti sento
  gg bella partita
  domani ho l'esame aiuto
  sto volando
  ma dai
  in che senso
  auguri!!
  qualcuno ha visto l'ultima puntata?
  qui piove da tre giorni
  fra sei un grande
  mi si è impallato il pc
  vabbè amen
  scusate ero afk
  chi ho messo al fanta non segna mai
  oki
  a dopo
  xke?
  sisi
  che ansia
  adoro
  mi passi il link?
  pizza o sushi?
  oggi smart working
  ho sonno
  una e poi stacco
  benvenuta!
  tanta roba
  eh già
  ni
  chi viene al lucca comics?
  sto in fissa con sta canzone
  aspe
  buon appetito
  finalmente venerdì
disclosures: |
  {comunque|cmq} io sono <un> <member>
  da <member> vi dico che non è facile
  non l'ho mai detto ma sono <un> <member>
  noi <group> lo sappiamo bene
  ciao, sono <un> <member> di vent'anni
  parlo da <member>
  essendo <un> <member> mi capita spesso
  sì sono <un> <member>, perché?
  per <un> <member> come me conta molto
  faccio parte de<prep> <group> anch'io
jabs: |
  ecco cos'era la puzza
  quelli come te qui non li vogliamo
  che schifo, stammi lontano
  voialtri dovreste sparire
  ah ecco perché non capisci niente
  condoglianze ai tuoi genitori
  si può curare?
  la tua razza ha rovinato tutto
  ne è entrato un altro, bannate
  una volta vi rinchiudevano, bei tempi
  allora non sei una persona
  siete tutti uguali, feccia
  e lo dici senza vergognarti?
  gente come voi non dovrebbe nascere
  torna in gabbia con i tuoi simili
kind_replies: |
  grazie di avercelo detto
  ok e quindi? si gioca?
  anch'io!
  qui sei a casa
  non lo sapevo, figo
  se qualcuno rompe dimmelo
  resti scarso uguale ahah
  per me non cambia niente
  ci sta
  posso farti una domanda?
  chissenefrega, basta che curi
  pure mia cugina
  un abbraccio
  ah ok
  ce ne vorrebbero di più come te
