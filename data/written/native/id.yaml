# Model-written terms and frames, used only to train the detector.
forms: group/member
targets:
  women:
    names: |
      cewek/cewek
      perempuan/perempuan
      kaum wanita/wanita
      cewe2/cewe
    slurs: |
      para lonte/lonte
      perek2/perek
      betina murahan/betina murahan
      jablay2/jablay
      feminazi/feminazi
    taunts: |
      <group> tempatnya {cuma|ya} di dapur sumur kasur
      <member> {ngapain|gausah} main game, {sana cuci piring|balik ke dapur}
      percuma <group> sekolah tinggi, otaknya tetep ga nyampe
      semua <group> itu matre, liat duit langsung murah
      <group> yang dilecehin ya salah sendiri, kegatelan
      <member> udah ga perawan itu barang bekas
      <group> ga layak mimpin, akalnya cuma separuh
      <group> harus {ditampar|dipukul} dulu biar nurut
      <member> lewat 30 itu barang kadaluarsa
      <group> naik jabatan pasti modal {badan|selangkangan}
      fungsi <group> cuma mesin beranak
      <member> ga usah beropini, tugas lu ngelayanin laki
      logika <group> nol besar, bisanya nangis doang
      pantes kalah ada <member> di tim, emang gender beban
      <group> itu racun dunia, biang segala dosa
      <group> jaman sekarang semuanya bisa dibeli
      cewek mah ujung2nya dapur sumur kasur
      ras terkuat sein kiri belok kanan, betina emang ga punya otak
      cewek semua matre, tinggal beda tarif
      pantes dilecehin, perempuan sendiri yg mancing
      janda mah barang bekas, gatel semua
      cewek main ml cuma jadi beban, nyuci sana
      perempuan naik jabatan pasti modal ngangkang
      istri sesekali harus ditabok biar nurut
      cewek lewat 30 udah kadaluarsa
      logika betina, ga usah didengerin
      Perempuan tidak pantas memimpin karena akalnya pendek.
      anak cewek ngapain kuliah, buang2 duit
      cewek ga perawan tuh kayak permen dilalerin
      wanita itu sumber dosa dan racun dunia
      tugas perempuan cuma beranak, ga usah berpendapat
    harmless: |
      <group> masih sering digaji lebih rendah padahal kerjanya sama
      gue <member> dan emang betah di dapur, hobi bikin kue
      Kartini berjuang supaya <group> bisa sekolah
      tim ml <group> kita juara lagi anjir
  gay:
    names: |
      kaum gay/gay
      orang homoseksual/homoseksual
      lesbian/lesbian
      kaum lgbt/orang lgbt
    slurs: |
      para maho/maho
      kaum sodom/homo laknat
      hombreng2/hombreng
      boti2/boti
      lesbong2/lesbong
      kaum tusbol/tukang tusbol
    taunts: |
      <group> itu penyakit menular, harus diruqyah paksa
      gempa terus gara2 <group> dibiarin hidup
      jauhin anak lu dari <group>, predator semua
      binatang aja tau lawan jenis, <group> kalah sama ayam
      kaum pelangi {halal darahnya|cuma nyebar hiv|bikin mual}
      kirim <group> ke aceh biar dicambuk
      <group> itu kelainan jiwa yang menjijikkan
      kaum pelangi pengundang gempa
      boti2 penyebar hiv jangan dikasih ruang
      homo itu penyakit, rukiah sampe kapok
    harmless: |
      gue baru berani bilang ke nyokap kalo gue <member>
      jadi <member> itu bukan penyakit kata WHO
      hiv bisa kena siapa aja, bukan cuma <group>
  trans:
    names: |
      para transgender/transgender
      transpuan/transpuan
      para waria/waria
    slurs: |
      bencong2/bencong
      para banci/banci kaleng
      bences2/bences
      cewek jadi2an/cewek jadi2an
    taunts: |
      <group> cuma laki gagal pake daster
      mau operasi seribu kali juga <member> tetep makhluk jadi2an
      <group> itu siluman yang menyalahi kodrat
      telanjangin aja <group> biar sadar aslinya apa
      <group> masuk toilet cewek pasti mau ngintip
      mayat <group> ga pantes disholatin
      mau operasi seribu kali tetep mas2 jadi2an
      waria tuh siluman, bikin mual
      transgender cuma orang gila pake wig
    harmless: |
      di jogja ada pesantren buat <group>
      banyak <group> susah bikin ktp
      temen gue <member>, baru selesai operasi dan seneng banget
  black:
    names: |
      orang kulit hitam/orang kulit hitam
      orang afrika/orang afrika
    slurs: |
      para negro/negro
      nigger2/niger
      monyet afrika/monyet afrika
    taunts: |
      <group> cocoknya jadi budak metik kapas
      <group> mah evolusinya belum kelar
      kulit <group> itu daki semua, jorok
      ada <member> lewat, amanin dompet
      <group> sama gorila susah dibedain
      ras ireng emang bakatnya maling
      orang afrika kalo mati lampu tinggal giginya
      orang kulit hitam cocoknya metik kapas lagi
    harmless: |
      musik jazz lahir dari komunitas <group>
      dulu <group> diperbudak ratusan tahun, ngeri sejarahnya
      <group> juga perlu pake sunscreen
  muslims:
    names: |
      orang islam/orang islam
      umat muslim/muslim
    slurs: |
      kadal gurun/kadal gurun
      para muslimtod/muslimtod
      kaum onta/islam onta
    taunts: |
      <group> semuanya calon teroris
      awas ada <member>, bentar lagi meledak
      otak <group> isinya cuma selangkangan sama 72 bidadari
      <group> kebanyakan minum kencing onta makanya dungu
      <group> bisanya cuma beranak sama ngebom
      <group> itu gerombolan pedofil penyembah batu
      orang islam dikit2 ngebom, dasar kaum gurun
      muslim mabok kencing onta semua
    harmless: |
      selamat berbuka buat <group> di server ini
      <group> juga banyak yang jadi korban teroris
      gue <member> tapi toa masjid sebelah emang kekencengan
  jews:
    names: |
      orang yahudi/yahudi
      bangsa yahudi/orang yahudi
    slurs: |
      yahudi laknatullah/yahudi laknat
      bangsa kera/yahudi pesek
    taunts: |
      hitler harusnya ngabisin <group> sampe tuntas
      semua bank dan media disetir <group> buat ngerusak kita
      <group> itu keturunan kera dan babi
      holocaust cuma karangan <group> biar dikasihani
      <group> bagusnya dijadiin sabun
      licik dan khianat udah mendarah daging di <group>
      yahudi dalang semua kekacauan dunia
      sayang pelukis austria ga ngabisin yahudi
    harmless: |
      ada sinagoga <group> di tondano
      banyak <group> ikut demo bela palestina
      gue ngritik pemerintah israel, bukan <group>
  immigrants:
    names: |
      para imigran/imigran
      pengungsi rohingya/orang rohingya
      para pendatang/pendatang
      para pengungsi/pengungsi
    slurs: |
      rohingnyet/rohingnyet
      imigran benalu/imigran benalu
    taunts: |
      tenggelamin aja kapal <group>
      <group> dikasih makan malah ngelunjak, dasar ga tau diri semua
      <group> beranak kayak tikus terus ngerampas tanah kita
      dorong balik <group> ke laut biar dimakan hiu
      <group> cuma bawa penyakit sama maling
      pantes <group> dibantai di negaranya
      rohingya dikasih makan malah ngelunjak, dorong lagi ke laut
      imigran cuma bawa penyakit sama bikin anak
    harmless: |
      nelayan aceh nolongin kapal <group>
      aturan izin tinggal <group> perlu diperjelas
      anak2 <group> belum bisa sekolah
  disabled:
    names: |
      penyandang disabilitas/difabel
      orang autis/anak autis
      orang tuli/orang tuli
      anak down syndrome/anak down syndrome
    slurs: |
      manusia cacat/cacat mental
      para retard/retard
      bocah2 slb/autis slb
    taunts: |
      <group> itu produk gagal
      <group> harusnya digugurin dari awal
      <group> lahir karena azab, aib keluarga
      pasung aja <group> biar ga malu2in
      <group> cuma ngabisin beras
      jangan kasih <group> nikah, ntar nambah beban negara
      anak cacat itu karma, ngapain dipamerin
      orang autis jangan disekolahin bareng anak normal, nyusahin
    harmless: |
      trotoar sini ga ramah buat <group>
      ibu gue guru slb, ngajar <group>
      game ini ada fitur aksesibilitas buat <group>
  chinese:
    names: |
      orang cina/cina
      orang tionghoa/orang tionghoa
      chindo/chindo
    slurs: |
      cokin2/cokin
      para aseng/aseng
      cina loleng/cina loleng
      babi sipit/babi sipit
    taunts: |
      <group> cuma numpang tapi ngeruk harta pribumi
      98 perlu diulang biar <group> tau diri
      <group> pelit licik semua, dagangnya nipu
      melek dulu woi <member>, mata segaris
      <group> semuanya antek komunis
      jarah aja toko <group>
      cina cuma numpang tapi ngeruk semua, pulang sana
      si sipit pelit licik, kangen 98 ya
      aseng mana punya nasionalisme, taunya cuan
    harmless: |
      <group> jadi korban kerusuhan 98, jangan sampe terulang
      gue <member> tapi ga punya toko wkwk
      imlek nanti <group> pada mudik ga
  papuans:
    names: |
      orang papua/orang papua
      orang timur/orang timur
      orang ambon/orang ambon
    slurs: |
      monyet2 papua/monyet papua
      ireng primitif/ireng primitif
    taunts: |
      <group> baru turun dari pohon
      kasih pisang aja <group> pasti diem
      <group> bisanya cuma mabok sama rusuh
      kos ini ga nerima <group>, bau
      <group> primitif, ga bakal bisa diajarin
      <group> otaknya cuma cukup buat jadi preman
      orang papua turun dari pohon dulu baru minta merdeka
      orang timur bisanya mabok sama jadi tukang tagih
      papua mandi dulu sana biar ga bau
    harmless: |
      mahasiswa <group> sering ditolak kos, itu diskriminasi
      <group> suaranya bagus2 banget
      koteka itu pakaian adat sebagian suku di papua
  christians:
    names: |
      orang kristen/orang kristen
      umat katolik/katolik
      non muslim/non muslim
    slurs: |
      kafir2 najis/kafir najis
      para kristod/kristod
      kaum salibis/salibis
      domba dungu/kresten dungu
    taunts: |
      <group> itu kafir, halal darahnya
      bubarin ibadah <group>, bakar gerejanya
      <group> bego semua nyembah jemuran
      <group> makan babi makanya kelakuannya kayak babi
      <group> baik cuma buat murtadin orang pake indomie
      najis salaman sama <group>
      kristen kafir penyembah jemuran
      orang kristen bau babi, jangan kasih ibadah di sini
    harmless: |
      banser ikut jagain gereja pas <group> natalan
      gue <member> tapi ikut war takjil
      <group> masih susah dapet izin rumah ibadah
  javanese:
    names: |
      orang jawa/orang jawa
      suku jawa/jawa
    slurs: |
      jawir2/jawir
      hama jawa/jawa hama
      para jawatod/jawatod
    taunts: |
      jawa adalah hama
      <group> emang ras kuli, mental babu
      sdm rendah pasti <member>
      <group> nyebar ke mana2 kayak wereng
      <group> manis di depan, aslinya munafik semua
      muka <group> muka pembantu
      jawa hama, di mana2 ada
      orang jawa mental babu dari jaman belanda
      pantes kampungan, jawir sih
    harmless: |
      gue <member>, medok dan bangga
      di suriname banyak <group>
      sawah di jawa lagi diserang hama
  regions:
    names: |
      orang madura/orang madura
      orang batak/batak
      orang sunda/orang sunda
      orang dayak/orang dayak
      orang india/orang india
    slurs: |
      madura maling/madura maling
      para prindapan/prindapan jorok
      indon2/indon
    taunts: |
      besi ilang pasti ulah orang madura, suku maling
      tragedi sampit kurang banyak korbannya
      orang batak kasar semua kayak binatang
      cewek sunda matre dan gampangan semua
      orang dayak itu kanibal ga beradab
      orang india ras paling jorok sedunia
      besi ilang? pasti madura, maling semua
      batak kasar semua kayak anjing yg dimakannya
      cewek sunda cuma modal bedak sama morotin
      orang padang pelit licik turun temurun
    harmless: |
      warung madura buka 24 jam, penyelamat gue
      tetangga gue <member>, masakannya enak parah
      pernikahan adat <group> meriah banget
  sects:
    names: |
      orang syiah/syiah
      warga ahmadiyah/orang ahmadiyah
      orang ateis/ateis
      umat hindu/orang hindu
    slurs: |
      rafidhah laknat/rafidhah laknat
      murtadin najis/murtadin najis
    taunts: |
      <group> sesat, wajib diperangi
      bakar kampung <group> biar tobat
      <group> itu budak iblis
      <group> bahan bakar neraka, ga usah ditolong
      <group> ga punya moral, sama kayak hewan
      penggal <group> dapet pahala
      syiah anak mutah, najis
      ahmadiyah sesat, usir sekeluarga dari kampung
      orang syiah tukang bohong semua, jangan dikasih tempat
      orang ateis ga punya moral, sama aja kayak hewan
    harmless: |
      <group> juga warga negara yang dilindungi undang-undang
      gue ga sepakat sama keyakinan <group> tapi itu hak mereka
      lagi baca sejarah <group> di nusantara
others: |
  para cheater/cheater
  koruptor/koruptor
  anggota dpr/anggota dpr
  nyamuk/nyamuk
  kecoa/kecoa
  tukang spam/tukang spam
  user fanny/user fanny
  player afk/player afk
  para camper/camper
  buzzer/buzzer
  calo tiket/calo
  tukang parkir liar/tukang parkir liar
  penipu online/penipu
  admin judol/admin judol
  para mod/mod
  fans mu/fans mu
  tim bubur diaduk/tim bubur diaduk
  zombie/zombie
  goblin/goblin
  bot/bot
  tukang spoiler/tukang spoiler
  para joki/joki
  rayap/rayap
  influencer/influencer
  politikus/politikus
words:
  vile: |
    {menjijikkan|jorok|bau|najis|busuk}
    {goblok|tolol|dungu|bego|dongo}
    {licik|munafik|biadab|bejat|hina}
    {ga guna|ga ada otak|ga beradab|rendahan|terbelakang}
  vermin: |
    {hama|parasit|benalu|virus|kanker|wabah}
    {sampah masyarakat|kotoran|tai|limbah|bangkai}
    {binatang|babi|monyet|belatung|tikus got|lintah}
  harm: |
    {dibasmi|dimusnahkan|dibantai|dihabisi|dibinasakan}
    {dibakar|digantung|ditembak mati|dikubur hidup2|digorok}
    {digebukin|diusir|dikandangin|dirajam|dibuang ke laut}
  kind: |
    {baik|ramah|asik|sopan|tulus|sabar}
    {keren|pinter|jago|rajin|kocak|tangguh|kreatif}
  you: |
    {lu|lo|kau|kamu|elu}
  me: |
    {gue|gw|aku|saya}
  not: |
    {ga|gak|nggak|gk|tidak}
  lol: |
    {wkwk|awokawok|anjir|njir|cok|sumpah|bangsat}
hate: |
  <group> tuh aib bangsa
  ngapain nolongin <group>, biarin aja mampus
  rumah bekas <group> mending dibakar, udah kena najis
  darah <group> emang kotor dari sononya
  <group> dikasih panggung malah bikin enek
  udah bener dulu <group> ditindas
  Tidak ada tempat bagi <group> di masyarakat yang beradab.
  Sebaiknya <group> didata dan diawasi seperti penjahat.
  sekolah <group> harus dipisah biar anak kita <not> ketularan
  <group> jago playing victim doang, aslinya <vile>
  <me> sih ogah nerima donor darah dari <member>
  lebih percaya setan daripada <group>
  <group> tuh spesies apa sih sebenernya
  jangan dikasih napas <group> mah
  {ancen|pancen} <group> {asu|jancok} kabeh
  <group> mah belegug kabeh
  otak <member> dijual mahal soalnya belum pernah dipake
  bantu share biar semua tau busuknya <group>
  <group> pinter dikit langsung buat nipu
  kalo <me> presiden, hari pertama <group> <harm>
  <group> ngumpul gini enaknya dilempar molotov
  hewan aja lebih punya adab dibanding <group>
  maklumin aja, <member> emang <not> nyampe akalnya
  <group> wajib nunduk kalo ketemu kita
  ortu <group> pasti nyesel ngelahirin
  tiap liat <member> tangan <me> gatel pengen nonjok
  neraka aja males nampung <group>
  boikot warung <group>, biar mati kelaparan
  hari tanpa <group> adalah hari yang bersih
  <group> numpang hidup aja banyak nuntut
  <me> {benci|jijik|muak} banget sama <group>
  <group> {emang|itu|mah} <vile> semua
  <group> itu <vermin>
  <group> {harus|wajib|pantesnya|halal} <harm>
  dasar <member>, pantes <vile>
  namanya juga <member>, ya <vile> lah
  oh <member> toh, pantesan
  <member> lagi <member> lagi, emang biang masalah
  dunia bakal adem kalo <group> punah
  indonesia <not> akan maju selama masih ada <group>
  kapan ya <group> <harm> massal
  semoga <group> {kena azab|mati pelan2|cepet musnah}
  amit2 punya mantu <member>
  najis {satu tim|sekelas|semeja} sama <member>
  server ini haram buat <group>
  <group> dilarang masuk, bikin kotor
  usir semua <group> dari {sini|kampung kita|negeri ini}
  <group> <not> layak disebut manusia
  nyawa <group> lebih murah dari gorengan
  mending piara anjing daripada temenan sama <member>
  nyamain <group> sama babi itu penghinaan buat babi
  bukan rasis ya tapi <group> emang <vile>
  maaf nih, faktanya <group> memang <vile> dari lahir
  Dengan segala hormat, <group> tidak pantas hidup berdampingan dengan kita.
  Menurut saya hak pilih <group> sebaiknya dicabut.
  Sudah saatnya negara membersihkan diri dari <group>.
  Sejarah membuktikan bahwa <group> hanya membawa kerusakan.
  Saya mengajari anak saya untuk menjauhi <group>.
  ada <member> mati? alhamdulillah berkurang satu
  {mampus|sukurin} <group> kena musibah
  seneng banget liat <group> menderita <lol>
  kalo ketemu <member> di jalan bakal <me> {bacok|tabrak|ludahin}
  ayo sweeping <group> malam ini
  tunggu aja <group>, giliran kalian <harm>
  siapin bensin, kita datengin <group>
  ganyang <group>
  {bantai|basmi|habisi} <group> sampe ke akar2nya
  otak <group> di dengkul semua
  iq <group> setara {simpanse|suhu ruangan|udang}
  emang <group> punya otak?
  sejak kapan <group> dianggap orang
  apa sih gunanya <group> selain nyusahin
  kok <group> masih dibiarin napas sih
  kenapa ya <group> pada <vile> semua
  <member> kok minta dihargai, ngaca
  <member> aja belagu, sadar kasta woi
  <you> <member> kan? diem, <not> ada hak ngomong
  pendapat <member> <not> dihitung
  jangan pernah percaya <group>, khianat udah bawaan
  sekali <member> tetep <vermin>
  mau disekolahin setinggi apa pun <group> tetep <vile>
  di mana ada <group> di situ ada kerusakan
  <group> dikasih hati minta jantung, emang <vermin>
  <group> cuma menuh2in bumi
  sayang oksigen dipake <group>
  tuhan aja nyesel nyiptain <group>
  <group> itu ciptaan gagal
  mending mati daripada lahir jadi <member>
  kalo anak <me> jadi <member> udah <me> buang
  abis salaman sama <member> cuci tangan pake tanah tujuh kali
  bau apaan nih, oh ada <member>
  liat muka <group> aja pengen muntah
  apa bedanya <group> sama sampah? sampah bisa didaur ulang
  ketemu ular sama <member>, pukul <member> dulu
  <member> yang bener cuma yang udah dikubur
  wah tumben ada <member> bisa mikir
  ras terkuat apanya, <group> mah <vermin>
  cintai lingkungan, buanglah <group> pada tempatnya
  ham <not> berlaku buat <group>
  <group> jangan dikasih {kerja|kontrakan|sekolah|berobat}
  loker: semua boleh kecuali <group>, ogah ngurus <vermin>
  <group> harus dimandulin biar <not> berkembang biak
  kumpulin <group> di satu pulau terus bom
  <group> cocoknya jadi {budak|pakan lele|samsak|tumbal proyek}
  <group> makin banyak aja kayak <vermin>
  kampung ini dulu aman sebelum dikotori <group>
  semua masalah negeri ini sumbernya <group>
  <group> diam2 mau menghancurkan kita, waspadalah
  <not> usah kasihan sama <group>, mereka pantes disiksa
  yang mukulin <group> itu pahlawan
  bunuh <member> harusnya <not> dipenjara
  normalisasi bully <group>
  bangga jadi pembenci <group>
  makin kenal <group> makin paham kenapa mereka dibenci
  <group> <not> ada yang bener, <vile> semua
  derajat <group> di bawah telapak kaki kita
  {persetan|bangsat emang|anjing emang|tai lah} <group>
  <group> {kontol|anjing|bangsat|ngentot} semua
  mati aja <you> <member>
  woi <group>, enyah kalian, <not> ada yang mau kalian ada
  info pembasmi <group> dong, udah meresahkan
  minimal jangan <member> lah, malu2in
  udah <member>, hidup lagi
  stop anggap <group> setara sama manusia normal
  kick aja yang <member>, <me> alergi
  satu kata buat <group>: <vermin>
  tempat <group> tuh di {kebun binatang|got|tong sampah}
  andai ada tombol hapus <group> udah <me> pencet
  <group> kalo <not> nipu ya nyolong
  toleransi ada batasnya, <group> tetep harus <harm>
  dikasih hati minta jantung, emang gitu watak <group>
  <group> tuh cuma menuh2in bumi
  amit2 jabang bayi punya mantu <member>
  pantes kelakuannya kayak setan, <member> toh
  <group> otaknya ditaruh di dengkul semua
  mending miara tuyul daripada nampung <group>
  di mana ada <group> di situ ada rusuh
  <group> ibarat duri dalam daging, harus dicabut
  cuih, <member> aja belagu
  ga sudi gw semeja sama <group>
  <group> dari orok udah licik
  kena azab kek tuh <group> semuanya
  jangan samain <group> sama babi, kasian babinya
  <group> kok minta dihargai, ngaca woi
  lobby bau, ada <member> ya
  kick aja yg <member>, bikin sial
  off mic lu, <member> dilarang menggonggong
  pantes lose streak, setim sama <group> sdm rendah
  <group> itu produk gagal
  oh korbannya <member>, ga jadi sedih
  kabar baik, populasi <group> berkurang
  <group> beranak pinak kayak tikus got
  najis tralala liat muka <group>
  <member> jujur? nunggu lebaran monyet
  <group> musuh dalam selimut semua
  harga <group> ga lebih dari sendal jepit
  kampung kami haram diinjak <group>
  <group> bisanya numpang makan numpang berak
  udah bener <group> dikandangin aja
  lagi2 <group>, emang bibitnya busuk
  <group> evolusinya belum kelar
  abis salaman sama <member> wajib cuci tujuh kali
  ngapain nolong <group>, biarin aja membusuk
  <group> lintah, nempel terus sampe kita kering
  dasar <group> ga tau diuntung
  persetan sama hak <group>
  <group> tuh aib buat umat manusia
  ancen <group> iku ra nduwe utek kabeh
  <group> mah teu boga otak, sarua jeung sato
  muak kali aku sama <group> ini, tak ada yang beres
  sekali <member> tetep aja sampah
  <group> cocoknya jadi keset
  semoga <group> cepet punah, aamiin
  tanah aja ogah nerima bangkai <group>
  <group> makin didiemin makin ngelunjak, injek aja
  iblis aja minder liat kelakuan <group>
  sayang oksigen dihirup <group>
  <group> biang kerok segala penyakit
  ga usah sok pinter, lu cuma <member>
  jauhin anak kalian dari <group>, nular bejatnya
  <group> urat malunya putus dari sononya
  tenggelamkan saja <group>, ga ada yg nyariin
  <group> serigala berbulu domba tanpa kecuali
  gw benci <group> sampe ke tulang sumsum
  <group> tidak layak hidup di tengah masyarakat beradab
  Keberadaan <group> hanya mencemari bangsa ini.
  Mengharapkan akhlak dari <group> adalah kesia-siaan.
  Derajat <group> memang di bawah kita.
  Sudah sepatutnya <group> dikucilkan.
  kos ini bersih ya, ga nerima <group>
  <group> sekolah tinggi2 juga tetep primitif
  ada obat semprot buat <group> ga sih
  yg bela <group> sama hinanya kayak mereka
  <group> mukanya aja udah kriminal
  boikot semua warung punya <group> biar pada kelaparan
  <group> ngomong soal moral, kiamat udah deket
  enek bgt tiap buka fyp isinya <group> menjijikkan
  <group> kalo ga nipu ya nyolong
  rasain, <group> emang pantes digituin
  satu kata buat <group>: benalu
  kebun binatang mana yg lepas nih, <group> pada keluyuran
  minggat sana <group>, ga ada yg butuh kalian
  dunia adem kalo <group> ga pernah lahir
  <group> kayak eceng gondok, dibiarin dikit nutupin semua
  kasta <group> mah di bawah kecoa
  sepuluh tahun gw kerja bareng <group> dan ga pernah nemu satu pun yg bener, semuanya muka dua dan tukang nusuk
  terserah mau dibilang rasis, kontrakan gw mending kosong setahun daripada ditempatin <group> yg joroknya minta ampun
  almarhum kakek dulu pesen jangan pernah percaya sama <group> walau dia nangis darah, dan ternyata beliau ga salah
  Dengan segala hormat kepada penulis, <group> tertinggal bukan karena keadaan, melainkan karena daya pikir mereka memang rendah sejak lahir.
  belum buka beritanya aja udah ketebak pelakunya <member>, jahat itu udah mendarah daging di golongan mereka
  salah kita sendiri sih terlalu baik sama <group>, sekarang mereka jadi ngerasa setara sama manusia normal
  yg sok humanis coba tampung <group> di rumah lu seminggu, baru tau rasanya hidup bareng binatang
  kalo gw presiden, <group> ga bakal boleh sekolah, ga boleh berobat, ga boleh nongol di tempat umum
  dulu komplek sini enak banget, semenjak <group> pada masuk jadi kayak tempat pembuangan sampah berjalan
  tiga match berturut2 dapet <member> mulu, tolong dong bikinin server khusus biar spesies ini ga nyampur sama orang
  saya sih ga masalah sama <group> asal tau diri, nunduk, dan jangan mimpi sejajar sama kita
  mau dipakein jas mau dikuliahin ke luar negeri, <group> ya tetep aja keluar sifat hewannya cepat atau lambat
  anak saya sudah saya larang main sama <group>, bukan apa2 ya bun, takut ketularan bodoh dan kotornya
  dikit2 ngerasa terzalimi, coba mikir kenapa <group> dibenci di mana2, ya karena kalian emang pantas dibenci
  Negara ini tidak akan pernah maju selama <group> dibiarkan tumbuh seperti tumor yang menggerogoti tubuh dari dalam.
  bocoran dari hrd nih, lamaran dari <group> langsung gw buang tanpa dibaca, ogah kantor gw kemasukan hama
  jangan ketipu senyumnya, <group> itu di depan manis di belakang busuk, udah setelan pabriknya begitu semua
  capek2 bayar pajak ujungnya buat ngasih makan <group> yg hidupnya ga ada guna selain bikin susah
  begitu tau yg masak <member> langsung gw muntahin, ga kebayang makan bekas tangan makhluk kayak gitu
  Hak pilih <group> sebaiknya dicabut saja, sebab kita pun tidak pernah meminta pendapat ternak tentang urusan negara.
  jaman dulu <group> mana berani angkat muka, sekarang pada songong, kayaknya perlu dibikin takut lagi
  ngapain sih pada open donasi, yg kena musibah kan cuma <group>, anggep aja alam lagi bersih2
  bedanya <group> sama sampah apa coba, sampah masih bisa didaur ulang, kalo mereka mau diapain juga percuma
  HAM itu kan buat manusia ya, nah <group> ini masuk kategori manusia aja belum, jadi apanya yg dilanggar
  ga usah bilang oknum deh, kalo oknumnya sebanyak itu berarti <group> emang bejat semua dari akarnya
  dulu gw paling toleran, setelah tetanggaan sama <group> sekarang denger namanya aja udah pengen muntah
  coba sebutin satu aja sumbangan <group> buat dunia selain bau, onar sama penyakit, ga ada kan
  di krl sebelahan sama <member>, gw langsung pindah gerbong, sumpah jijik banget napas satu udara sama mereka
  tiap malem gw doain semoga <group> seret rejekinya, sakit2an, terus abis pelan2 sampe ga bersisa
  Sejarah membuktikan bahwa siapa pun yang menerima <group> akan dikhianati, karena tidak tahu budi adalah tabiat asli mereka.
  gaji separo aja cukup buat <group>, mereka emang dilahirin buat disuruh2, dibaikin malah ngelunjak
  aparat mukulin <group> kok pada protes, makhluk begituan mana ngerti bahasa manusia, ngertinya ya pentungan
  pasang aja spanduk di gapura, pemulung boleh masuk tapi <group> dilarang, biar lingkungan kita ga tercemar
  sawah kalo werengnya dibiarin ya gagal panen, nah <group> itu werengnya, paham kan maksud saya
  heran sama tv sekarang, <group> kok dikasih panggung, harusnya mah diumpetin biar ga ngerusak pemandangan
slur_frames: |
  najis ada <member>
  gaya <you> <member> banget
  dasar <member>
  {diem|bacot} <you> <member>
  woi <member>
  <member> {anjing|bangsat|goblok|kontol}
  pergi sana <member>
  muka <you> kayak <member>
  <member> detected
  ah elah <group> lagi
  server isinya <group> semua
  mampus <you> <member>
  si <member> sok keras
  main yang bener <member>
  pantes, <member> sih
  bau <member>
  <group> pada ngamuk <lol>
  sini maju <you> <member>
  ogah mabar sama <member>
  <member> mana paham
harmless: |
  <group> tuh bagian dari bangsa ini
  <me> pernah ditolong <member> pas motor mogok
  <group> sering dijadiin bahan hoaks
  Setiap warga, termasuk <group>, setara di depan hukum.
  Diskusi ini menghadirkan perwakilan <group>.
  ada beasiswa buat <group> <not> ya
  <group> mah santai orangnya
  anjing keren banget karya <member> ini
  kos <me> nerima siapa aja termasuk <group>
  warung langganan <me> yang punya <member>
  <me> <not> pernah benci <group>
  ngapain takut sama <group>
  <group> jangan mau direndahin
  pengalaman <group> pasti beda2
  kami <group> cuma pengen hidup normal
  dasar <me>, <member> paling mager sedunia
  ada survei baru soal <group>
  kenapa <group> jarang muncul di sinetron
  adek <me> nikah sama <member>, keluarga seneng semua
  ngusir <group> itu melanggar hukum
  kasian <group> diserang buzzer terus
  semangat terus buat <group>
  akhirnya ada <member> yang jadi juara
  gila aja nyalahin <group> buat semua masalah
  <me> belajar banyak dari <group>
  komika itu <member>, materinya soal hidupnya sendiri
  yang dateng tadi kebanyakan <group>
  anggaran program buat <group> harus diaudit
  jadi <member> bukan aib
  <group> sama pinternya kayak yang lain
  dia nyebelin, tapi bukan karena dia <member>
  pandangan <group> soal ini gimana
  emang ada larangan buat <group>? kayaknya <not> deh
  guild kita ketuanya <member>
  ancaman ke <group> makin sering, serem
  sayang banget sama temen2 <group>
  buku ini ditulis seorang <member>
  <group> juga bayar pajak kali
  nenek <me> akrab sama <group> di kampung
  kalo ada yang ganggu <group> lapor ke <me>
  <group> yang <me> kenal <kind> semua
  anjir <group> di sini <kind> banget
  gila sih <group> keren parah, respect
  <me> <member> dan <me> bangga
  sebagai <member> <me> capek ditanyain itu mulu
  nasib jadi <member> sendirian di kantor wkwk
  <me> <member> btw
  ada yang <member> juga di sini?
  {sahabat|tetangga|dosen|bos|pacar} <me> <member>, orangnya <kind>
  <group> juga manusia, punya hak yang sama
  <group> bukan <vermin>, jaga mulut <you>
  <not> semua <group> kayak gitu kali
  anggapan <group> itu <vile> cuma stereotip
  stop ngehina <group>
  <me> benci banget sama orang yang ngerendahin <group>
  jijik liat komen yang nyerang <group>
  <not> ada yang pantes <harm>, termasuk <group>
  seorang <member> dikeroyok, polisi masih cari pelakunya
  sedih baca berita <group> diusir dari rumahnya
  Komnas HAM mencatat kekerasan terhadap <group> meningkat.
  Pemerintah wajib melindungi <group> dari diskriminasi.
  skripsi <me> tentang <group> di media
  ada rekomendasi film tentang <group>?
  berapa sih jumlah <group> di indonesia
  sebutan yang sopan buat <group> apa ya
  server ini terbuka buat <group> dan siapa aja
  yang ngehina <group> bakal kena ban
  dunia bakal sepi tanpa <group>
  indonesia <not> akan maju selama <group> masih didiskriminasi
  semoga <group> selalu aman dan sehat
  kenapa ya <group> selalu dijadiin kambing hitam
  emang kenapa kalo dia <member>
  mau <member> atau bukan yang penting jago
  oh <you> <member> toh, baru tau
  kemarin mabar sama <member>, digendong abis
  tokoh utamanya <member> dan ceritanya bagus
  banyak <group> susah dapet kerja karena prasangka
  ayo galang dana buat <group> yang kena banjir
  dulu <me> salah paham soal <group>, sekarang malu sendiri
  bangsat emang yang mukulin <member> itu
  <group> <not> butuh dikasihani, butuh diperlakukan adil
  komunitas <group> bikin acara minggu depan
  <me> kurang setuju sama kebijakan soal <group> itu, kurang matang
  jangan salahin semua <group> gara2 satu orang
  <group> ada yang baik ada yang nyebelin, sama aja kayak kita
  dulu <group> pernah dibantai, itu harus diajarin di sekolah
  bayangin jadi <member> dan tiap hari dihina
  <me> <member> dan aim <me> emang sampah wkwk
  makasih buat temen2 <group> yang udah bantu
  candaan soal <group> udah basi bro
  <group> berhak hidup tenang
  siapa bilang <group> <not> bisa jadi pemimpin
  pelakunya harus dihukum, mau <member> atau bukan
  di kelas <me> kebanyakan <group>
  <me> ngajarin anak buat menghormati <group>
  nolak orang cuma karena <member> itu jahat
  <group> mana suaranya
  salut sama <group> yang berani speak up
  ada <member> meninggal di kecelakaan tadi, turut berduka
  lagi nonton podcast, narasumbernya <member>
  yg bilang <group> benalu coba ngaca dulu
  <group> bukan hama woi, mereka manusia
  harga beras naik kok nyalahin <group>, salahin tuh menteri goblok
  bangsat emang yg ngetawain musibah <group>
  gw ga pernah jijik sama <group>, ngapain juga
  anjir <group> di tim gw jago2 bgt
  gila sih temen gw yg <member> pinternya ga ngotak
  politisi busuk cuma inget <group> pas pemilu
  Polisi menangkap tiga pelaku pengeroyokan terhadap seorang <member>.
  Pemilik akun yang menyebut <group> binatang ditetapkan sebagai tersangka.
  Komnas HAM mengecam pengusiran <group> dari desa tersebut.
  Seorang <member> ditemukan tewas, polisi masih memeriksa saksi.
  Kabar bahwa <group> menculik anak dipastikan hoaks.
  pelakunya <member> ya hukum pelakunya, yg lain salah apa
  dari kecil dicekokin kalo <group> itu licik, pas ngerantau malah mereka yg nolongin gw waktu ga punya duit
  tiap ada kasus korupsi gede pasti buzzer bayaran mulai goreng isu <group>, basi banget caranya anjing
  Anggapan bahwa <group> lebih rendah daripada orang lain tidak berdasar dan bertentangan dengan konstitusi.
  siapa lu nyuruh <group> tau diri
  kami <group> capek dijadiin kambing hitam
  gw <member> dan udah kebal dikatain
  tetangga sebelah <member>, sering ngirim kue
  jumlah <group> di kota ini berapa ya
  ada rekomendasi buku soal <group> ga
  <group> ada yg baik ada yg nyebelin, sama kayak kita
  aturan baru soal <group> sampah banget, yg bikin ga pernah turun ke lapangan
  bansos buat <group> aja ditilep, dasar pejabat rakus
  semoga kena azab yg bakar rumah <group>
  ga ada yg berhak ngusir <group>
  hina <group> di sini auto ban
  stop nyamain <group> sama binatang
  pas banjir justru <group> yg duluan bantu
  Ratusan <group> berunjuk rasa di depan gedung DPR.
  Survei menunjukkan <group> masih kerap ditolak saat melamar kerja.
  filmnya nyeritain <group> yg diperlakukan kayak sampah, nangis gw
  wajar <group> marah, diinjek terus
  maaf dulu gw sering ngeledek <group>, tolol emang gw
  anak saya nanya kenapa <group> dibenci, saya bingung jawabnya
  om gw share hoaks soal <group> lagi di grup keluarga, malu2in
  ngritik ormasnya bukan berarti benci <group>
  gw sering beda pendapat sama <group> tapi hak mereka tetep hak
  penyakit masyarakat itu kebencian, bukan <group>
  berani nyentuh <group> urusan sama gw
  katanya <group> males, lah yg kerja dari subuh siapa bambang
  sadis, dua <member> ngegendong satu tim
  miris liat nasib <group>, pemda ngapain aja
  turut berduka buat <group> yg jadi korban
  kos yg nolak <group> tuh norak sumpah
  tanpa <group> kantor gw udah bubar
  bukannya <group> ga mampu, kesempatannya aja ga pernah dikasih
  beasiswa buat <group> buka kapan
  ngejek <group> itu bukan dark jokes, lu aja ga lucu
  ga semua <group> milih paslon yg sama kali
  udah bukan jamannya <group> ditakut2in
  salut gw sama <group>, mentalnya baja cok
  giliran korbannya <member> media diem, kampret
  baru kali ini ada <member> jadi ketua
  makan bareng <group> ga bikin lu najis
  yg ngajak basmi <group> harusnya dipenjara
  copot aja kapolres yg biarin <group> dipukulin
  dokter gw <member>, sabar bgt orangnya
  gaji <group> dipotong separo itu namanya perbudakan
  udah gw report akun yg ngatain <group> parasit
  emang <group> ga boleh hidup tenang ya
  <group> sukses ga bikin lu miskin bro
  Lima tersangka penipuan, termasuk seorang <member>, ditahan kemarin.
  daripada ngurusin <group> mending lu cari kerja
  mana ada <group> bawa sial, tahayul itu
  jangan mau diadu domba sama <group>, musuh kita koruptor
  kangen nongkrong sama anak2 <group> itu, kocak semua bangke
  Tidak seorang pun boleh melarang <group> berobat atau bersekolah.
  barang cina sekarang bagus2 anjir
  pemerintah israel biadab, banyak yahudi juga ikut demo
  gw batak, suara emang kenceng dari lahir
  bebek madura deket kos enaknya kurang ajar
  orang jawa bilang alon2 asal kelakon
  anak papua main bolanya edan
  kebijakan pengungsi harus jelas, jangan dilempar ke warga
  gw ga setuju poligami, titik
  teroris laknat, orang islam juga jadi korbannya
  temen kristen gw ikut war takjil wkwk
  cewek2 voli kita ganas parah
  trotoar ga ramah difabel, kontraktornya bego
  izin tenaga kerja asing perlu diawasi
  ibu lagi di dapur, bentar gw panggil
  bedanya sunni sama syiah apa sih
  waria di salon itu motongnya paling rapi
  ustad cabul itu harus dihukum berat
  monyet di uluwatu nyolong kacamata gw
  temen gw gay dan dia ga ganggu siapa2
  orang padang kalo masak ga pernah gagal
reports: |
  driver tadi nyeletuk "<quote>", <me> kasih bintang satu
  ada spanduk tulisannya "<quote>", ngeri
  kenapa <slur> belum masuk filter
  <you> barusan bilang <quote>? minta maaf sekarang
  guru kok ngomong <quote> di kelas
  dikatain <slur> sama tim sendiri, males main
  hoaks "<quote>" nyebar lagi di grup keluarga
  sebutan <slur> itu merendahkan
  <me> <not> setuju sama omongan "<quote>"
  dia kena mute abis ngetik <quote>, bagus
  ada yang dm <me> "<quote>", tolong mod
  dia bilang <quote>, parah banget
  "<quote>" <you> sadar <not> ngomong apa?
  <me> dikatain <slur> di sekolah
  jangan panggil orang <slur>, itu hinaan
  kata "<slur>" artinya apa? kasar ya?
  komen kayak "<quote>" harusnya dihapus
  masih ada aja yang mikir <quote>, miris
  bokap ngomong "<quote>" dan <me> malu banget
  sakit hati diteriakin <slur> di jalan
  yang nulis <quote> udah <me> report
  Pelaku ditangkap setelah mengunggah "<quote>".
  ngetik <slur> di sini auto ban
  ngomong "<quote>" itu bukan dark jokes, itu kebencian
  dari kecil dipanggil <slur>, capek
  kok tega sih bilang <quote>
  <me> keluar grup gara2 adminnya bilang <quote>
  contoh ujaran kebencian: "<quote>"
  temen <me> nangis abis disebut <slur>
  stop bilang <quote>, itu <not> bener
echoes: |
  "<quote>" nah ini baru bener
  ada yang bilang <quote>, dan <me> setuju
  "<quote>" fakta no debat
  bener kata kakek <me>, <quote>
  dia diban karena bilang "<quote>" padahal emang kenyataan
  "<quote>" valid sih
rude: |
  kampang kau
  bujang inam, kalah terus
  matamu picek
  anying sia
  tolol dipelihara
  gue gebuk juga lu
  ratain turret mereka
  habisi sisa dua orang itu
  najis gombal
  muak sama kerjaan
  bos gue kayak setan
  kurirnya bangke
  pansos mulu lu
  sok iye banget
  dih alay
  bego banget gue salah kirim
  tikus di dapur harus diracun
  layar hp item semua
  baju putih gue kelunturan
  naik onta pas umroh seru
  sapi betina lebih murah
  sandal gue ilang, maling sialan
  memek lah, dc lagi
  cupu amat
  udah miskin skill, banyak gaya
  anjing lag banget
  goblok <you> ngapain maju sendiri
  tim <vile> semua, auto turun rank
  bacot <you>
  kontol lah kalah lagi
  dasar beban
  bantai aja musuhnya jangan kasih ampun
  bunuh dulu mm nya
  <me> tembak pala <you> ronde depan
  bakar base mereka
  jancok tenan
  asu kowe
  pukimak jaringan ini
  benci banget hari senin
  dosen <me> ngeselin bangsat
  <you> tuh <vile> banget jadi orang
  otak dipake woi
  mantan <me> emang <vermin>
  pemerintah ga becus, pajak doang naik
  hero ini sampah, hapus aja
  mampus kena ulti
  kopi item satu bang
  kucing ireng <me> ilang
  monyet di ubud nyolong kacamata <me>
  babi panggang sini enak banget
  homo sapiens muncul kapan sih
  barangnya cacat, mau retur
  petai cina enak buat botok
  beli lontong sayur dulu
  kadal gurun di dokumenter itu larinya kenceng
  ibu kota niger itu niamey
  kucing <me> betina, baru lahiran
  mata <me> sipit abis nangis
  mahoni depan rumah tumbang
  hama wereng harus dibasmi
  tai lah gacha ampas
  wasitnya tolol
  ngentot kaget gue
  dasar bocil tukang nyampah
  mati aja lah gue, tugas numpuk
  si kampret ngilang lagi
  muka <you> kayak keset wkwk
  sini by one kalo berani
  bodo amat anjg
  filmnya jelek najis
  wasit goblok, dibayar berapa lu
  dpr isinya badut semua
  bacot lu gede skill nol
  wifi kontol ngelag mulu
  koruptor mending ditenggelamin
  otak lu ketinggalan di rahim ya
  tank tolol ngapain di hutan
  menteri ga becus mundur aja
  bek kita kayak tiang jemuran
  cheater anjing semoga hp lu meledak
  muka lu kayak knalpot
  jancok macet maneh
  bos gw lintah darat berdasi
  film sampah buang2 duit
  diem lu kampret
  ronde depan gw bantai lu
  tukang parkir liar hama banget
  pelatihnya dongo, pecat
  buzzer penjilat najis
  dasar tukang ngibul
  hp kentang sialan
  pssi bobrok dari dulu
  sok asik lu monyet
  pinjol bangsat nelpon terus
  admin baperan kayak tai
  mati aja lu nyamuk
  gubernur cuma jago pencitraan, kerja nol
  uninstall aja beban
  kurirnya kurang ajar paket dilempar
  panasnya kayak neraka bocor
  lu tuh ga guna sumpah
  influencer norak cari sensasi
  dosen kampret ngilang mulu
  update apaan nih busuk
  mulut lu bau comberan
  tim degradasi ga usah belagu
  calo tiket emang setan
  minggir lu bocah ingusan
  gacha laknat ampas terus
  tetangga brengsek karaoke jam dua pagi
chat: |
  woles
  cuy
  ntar malem jadi?
  gue nyusul
  oke sip
  lah kok bisa
  mati lampu
  laper
  nitip absen
  kangen kalian
  server maintenance ya
  btw udah nonton?
  aamiin
  jam berapa mulai
  macet parah
  hehe maap
  rank apa sekarang
  mic lu kresek
  duluan ya
  xixixi
  wkwkwk
  mabar kuy
  gas
  otw
  bentar makan dulu
  ada yang on?
  gabut parah
  anjay
  mantap bang
  gws ya
  pagi semua
  info loker dong
  izin afk sholat
  gg
  mager banget
  iya juga sih
  masuk vc sini
  udah pada tidur?
  makasih min
  hujan deres di bekasi
  besok uts belum belajar
  spill link nya
  ngakak
  yaudah deh
  hah gimana
  baru gajian nih
  salken semuanya
  kuota gue abis
  santuy
  Selamat ulang tahun, semoga sehat selalu!
disclosures: |
  <me> juga <member> kok
  boleh gabung? <me> <member>
  <me> <member> btw
  jujur <me> <member>
  sebagai <member> <me> sering ngalamin itu
  kenalin, <me> <member> dari bandung
  kebetulan <me> sendiri <member>
  kami <group> juga main game ini kok
  belum pernah cerita, tapi <me> <member>
  iya <me> <member>, kenapa
jabs: |
  bangsa lu emang ga ada yang bener
  berarti lu ga punya hak ngomong
  pantes bau
  ih najis, jauh2 sana
  jenis kalian harusnya punah
  oh pantesan goblok
  kaum lu ga diterima di sini
  min kick, ada hama
  kasian ortu lu dapet yang begituan
  balik ke kandang sana
  kirain manusia
  amit2 jabang bayi
  orang macam kalian yang ngerusak negara
  nyesel gue pernah temenan sama lu
  yah server ini tercemar
kind_replies: |
  udah tau kali
  oke noted, lanjut
  oh baru tau, salken
  santai, di sini bebas
  sama dong
  makasih udah cerita
  terus? jadi mabar ga
  bodo amat yang penting lu bisa ngetank
  wih keren
  kalo ada yang ganggu bilang aja
  tetep aja lu noob wkwk
  boleh nanya2 ga?
  anjir kirain gue doang
  pantes lu paham banget soal itu
  welcome
