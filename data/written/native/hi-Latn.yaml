# Model-written terms and frames, used only to train the detector.
forms: group/member/obl/e/a
targets:
  women:
    names: |
      ladkiyan/ladki/ladkiyon/i/i
      auratein/aurat/aurton/i/i
      ladkiya/ldki/ladkiyo/i/i
      females/female/females/i/i
      bandiyan/bandi/bandiyon/i/i
    slurs: |
      randiyan/randi/randiyon/i/i
      rndiya/rndi/randiyo/i/i
      chinaalein/chinaal/chinaalon/i/i
      raandein/raand/raando/i/i
      r@ndiya/r@ndi/r@ndiyo/i/i
    taunts: |
      <member> hai to {kitchen me ja|bartan dho|roti bana} game mat khel
      <obl> ka dimag ghutno me hota {hai|h}
      {saari|sab} <group> gold digger hoti {hai|h}
      <group> sirf bistar aur bacche paida karne ke liye hain
      no seal no deal, aajkal ki <group> sab used maal
      <obl> ko do thappad lagao tabhi line pe aati hain
      <obl> ko job sirf boss ke sath so ke milti hai
      chote kapde pehnegi to rape hi hoga, deserve karti hain
      <member> pair ki jooti hoti hai bhai
      <obl> ko padhana hi sabse badi galti thi
      dishwasher bolne kab se lagi ☕
      <group> alimony ke liye hi shaadi karti hain, sab lutere hain
      <obl> se na gaadi chalti hai na dimaag
      <member> hoke mardo se behes karegi? aukat me reh
      har <member> ka ek rate hota hai
      beti paida hona matlab ghar me manhoosiyat
      <obl> ko ghar me band rakho warna muh kala karwayengi
      ladki hai to bgmi chhod, bartan dho
      women ☕ dimag naam ki cheez hi nhi
      no seal no deal, aajkal ki sab ladkiyan used hain
      papa ki pariyon ko scooty dena band karo, akal to hai nhi
      har ladki gold digger hai bas rate alag
      ladkiyon ka promotion boss ke cabin me hota hai
      chhote kapde pehnengi to chhedenge hi
      biwi ko time pe thappad na pade to sar chadhti hai
      30 ke baad aurat expired maal
      aurat ka kaam bacche dena hai, opinion dena nhi
      divorcee matlab second hand gaadi
      aurat jaat pe bharosa, sab nagin hain
      beti padha ke kya milega, bojh hi rahegi
      female streamers bas jism bechti hain, ladkiyon me skill kahan
      Auraton me faisla lene ki kabiliyat hoti hi nahi.
    harmless: |
      aaj kitchen me pehli baar roti banayi
      hamari squad ki igl ek <member> hai
      alimony ke laws gender neutral hone chahiye
      kapde kabhi rape ki wajah nahi hote
  gay:
    names: |
      gay log/gay/gay logo/e/a
      gays/gay banda/gays/e/a
      lesbians/lesbian/lesbians/i/i
      lgbt wale/lgbt wala/lgbt walo/e/a
    slurs: |
      meethe gandu/meetha gandu/meethe ganduo/e/a
      gud chakke/gud chakka/gud chakko/e/a
      laundebaaz/laundebaaz/laundebaazo/e/a
      homo saale/homo saala/homo saalo/e/a
    taunts: |
      <group> mental hain, shock do theek ho jayenge
      <group> baccho ko bhi apne jaisa bana denge, door rakho
      ye lgtv wali bimari west se aayi hai
      <group> aids ki dukaan hain
      mera beta gay nikla to zinda gaad dunga
      rainbow wale sab namard hain 🤮
      lesbians ko bas ek asli mard chahiye sudharne ke liye
      ye meethe log bimari hain, door rakho
      rainbow walo ko do dande maaro seedhe ho jayenge
      gay beta hone se accha beaulad rehna
    harmless: |
      377 hatne pe <obl> ne celebrate kiya tha
      gay hona bimari nahi hai
      sunday ko pride parade ja raha hu
  trans:
    names: |
      trans log/trans/trans logo/e/a
      kinnar/kinnar/kinnaro/e/a
      transgenders/transgender/transgenders/e/a
    slurs: |
      chakke/chakka/chakko/e/a
      chhakke/chhakka/chhakkon/e/a
      hijde/hijda/hijdo/e/a
      6kke/6kka/6kko/e/a
    taunts: |
      <obl> ka kaam bas train me taali bajana hai
      na ladka na ladki, <group> manufacturing defect hain
      surgery kara le rahega to tu saree wala mard hi
      <group> ladies toilet me ghusne ke liye natak karte hain
      <group> khandaan pe dhabba hote hain
      <member> hai to signal pe bheek maang yaha kya kar raha
      ja train me taali baja ke paise maang chhakke
      surgery se ladki nhi cartoon bante ho tum trans
      pronoun wale sab mental hospital ke case
    harmless: |
      hijra community ki history kaafi purani hai
      meri dost ne transition start kiya, bahut khush hai
      <obl> ko jobs milni chahiye
  black:
    names: |
      africans/african/africans/e/a
      black log/black banda/black logo/e/a
      nigerians/nigerian/nigerians/e/a
    slurs: |
      habshi/habshi/habshiyo/e/a
      kallu habshi/kallu habshi/kallu habshiyo/e/a
      kalute/kaluta/kaluto/e/a
      negro/negro/negro logo/e/a
    taunts: |
      <group> sab drug peddler hote hain
      <obl> ko kela do aur jungle bhejo
      <group> bandar se insaan bane hi nahi
      <group> insaan ka maans khate hain, flat mat dena
      <group> gulami ke liye hi bane the
      kaali chamdi wale nahate bhi hain kya, koyle ki khaan
      africans sab drug peddler bandar hain
      light gayi to kallu african gayab lol
    harmless: |
      delhi me african students ko racism jhelna padta hai
      mera rang dark hai aur fairness cream nahi chahiye
      black panther mast movie thi
  muslims:
    names: |
      musalman/musalman/musalmano/e/a
      muslims/muslim/muslims/e/a
      muslim log/muslim/muslim logo/e/a
    slurs: |
      katue/katua/katuo/e/a
      mulle/mulla/mullo/e/a
      katwe/katwa/katwo/e/a
      k2e/k2a/k2o/e/a
      sulle/sulla/sullo/e/a
      puncturewale mulle/puncturechap/puncturechapo/e/a
    taunts: |
      har <member> {terrorist|jihadi|atankwadi} hota hai
      <obl> ko pakistan {bhejo|bhagao}
      ja abdul puncture bana, teri kaum ki yahi aukat hai
      peaceful community phir phat gayi 💣 inka kaam hi yahi hai
      <group> suar ki tarah 10 10 bacche paida karte hain
      halala ki aulaad ho tum sab
      mera abdul alag hai bolne wali fridge me milti hai, ye sab aise hi hain
      <group> thook ke khana bechte hain, boycott karo
      madarsachap kaum se aur kya hoga
      abdul puncture bana, teri kaum ki yahi aukat
      peaceful community fir phat gayi, sab aatanki
      musalman bas bacche paida karne ki factory
      har topi wala andar se pakistani gaddar
    harmless: |
      eid pe abdul ke ghar biryani khayi
      <obl> ko terrorist bolna band karo
      mujhe islam ki kuch baatein sahi nahi lagti
      bike ka puncture banwa ke aata hu
  jews:
    names: |
      yahudi/yahudi/yahudiyo/e/a
      jews/jew/jews/e/a
    slurs: |
      yahudi suar/yahudi suar/yahudi suaro/e/a
      yahoodi kutte/yahoodi kutta/yahoodi kutto/e/a
    taunts: |
      hitler ne <obl> ke sath sahi kiya tha
      saare bank aur media <group> control karte hain
      holocaust <obl> ka drama hai
      har jung ke peeche <obl> ki saazish hai
      <obl> ka to sabun hi banna chahiye tha
      <group> paise ke liye maa bech de
      duniya ki har jung yahudi karwate hain paise ke liye
      jews ke mamle me painter sahi tha
    harmless: |
      holocaust me 60 lakh <group> maare gaye
      mumbai me <obl> ka purana synagogue hai
      israel govt galat kar rahi hai
  immigrants:
    names: |
      refugees/refugee/refugees/e/a
      bangladeshi/bangladeshi/bangladeshiyo/e/a
      rohingya/rohingya/rohingyao/e/a
      migrants/migrant/migrants/e/a
    slurs: |
      kanglu/kanglu/kangluo/e/a
      kangladeshi/kangladeshi/kangladeshiyo/e/a
    taunts: |
      <group> deemak hain desh kha jayenge
      <obl> ko border pe hi thok do
      <obl> ki boat doob gayi? good news
      <group> free ka ration khane wale parasite hain
      jaha <group> base waha chori aur gandagi pakki
      <obl> ki basti jala do apne aap bhagenge
      kanglu bangladeshi deemak ki tarah ghus gaye
      rohingya sab chor hain, samundar me phenko
    harmless: |
      dada partition me refugee banke aaye the
      border security tight honi chahiye
      canada me migrant hona easy nahi hai
  disabled:
    names: |
      disabled log/disabled/disabled logo/e/a
      viklang/viklang/viklango/e/a
      autistic log/autistic/autistic logo/e/a
      handicapped log/handicapped/handicapped logo/e/a
    slurs: |
      langde lule/langda lula/langde lulo/e/a
      retarded apahij/retarded apahij/retarded apahijo/e/a
    taunts: |
      <group> family pe bojh hote hain, mar jaye to accha
      <group> pichle janam ke paap bhugat rahe hain, daya mat karo
      <group> defective piece hain
      <obl> ko bacche paida karna allowed nahi hona chahiye
      <group> bas sympathy aur quota khate hain
      <obl> ko normal logo ke beech mat laya karo, mood kharab hota hai
      langde lule sab pichle janam ke paapi
      autistic bacche paida hi kyu karte ho, bojh hain
    harmless: |
      metro me wheelchair access accha hai
      mera bhai autistic hai aur piano bajata hai
      para athletes ne kamaal kar diya
  dalits:
    names: |
      dalit/dalit/dalito/e/a
      sc st wale/sc wala/sc st walo/e/a
      adivasi/adivasi/adivasiyo/e/a
    slurs: |
      bhangi/bhangi/bhangiyo/e/a
      bhimte/bhimta/bhimto/e/a
      chamaar saale/saala chamar/saale chamaro/e/a
      chamatte/chamatta/chamatto/e/a
      chuhde/chuhda/chuhdo/e/a
    taunts: |
      <group> gutter saaf karne ke liye hi bane hain
      <group> quota ke bhikhari hain, merit zero
      neele kabootar aa gaye reservation ka daana chugne
      <member> doctor se ilaaj matlab maut, in me dimag nahi hota
      neech jaat ke ho neech hi rahoge
      <member> ke hath ka paani bhi na piyu
      paani chahiye? 5000 saal aur pyase raho, yahi aukat hai
      quota wale bhikhari dalit merit sikhayenge
      neele kabootar gutter saaf kar, wahi teri jaat ka kaam
      sc doctor se ilaaj matlab maut, inme dimag kahan
      dalit ias ban jaye tab bhi achhoot hi hai
    harmless: |
      reservation me creamy layer hona chahiye
      jai bhim dosto
      main chamar hu aur proud hu
      casteism aaj bhi colleges me hota hai
  hindus:
    names: |
      hindu/hindu/hinduo/e/a
      hindus/hindu/hindus/e/a
      brahmin/brahmin/brahmino/e/a
      indians/indian/indians/e/a
    slurs: |
      lindu/lindu/linduo/e/a
      pajeets/pajeet/pajeeto/e/a
      gobarkhor/gobarkhor/gobarkhoro/e/a
      endians/endian/endians/e/a
    taunts: |
      <group> gobar khate aur mutra peete hain, gandi qaum
      ja gaumutra pi, tum <obl> ka yahi level hai
      patthar poojne wale kafir jeene layak nahi
      <group> paidaishi buzdil aur ghulam hain
      <group> sadak pe hagne wali nasal hai
      saare <group> pakhandi aur lutere hote hain
      gobar khane wale hindu science sikhayenge
      hindu gaumutra peeke paida hi gulam hote hain
      brahman sab videshi thug, bhagao
    harmless: |
      diwali pe sab ghar aa rahe hain
      hindutva politics mujhe pasand nahi
      gobar gas plant lagwaya gaon me
  christians:
    names: |
      christians/christian/christians/e/a
      isai/isai/isaiyo/e/a
    slurs: |
      ricebags/ricebag/ricebago/e/a
      rice bag converts/rice bag/rice bags/e/a
    taunts: |
      <group> ek bori chawal me bik gaye
      kitne kilo rice me baap badla
      <group> angrezo ki najayaz aulad hain
      <obl> ko gaon se maar ke bhagao
      har <member> conversion mafia ka dalal hai
      <group> bikau log hain, desh bhi bech denge
      rice bag christians do kilo chawal me bik gaye
      isai sab conversion wale giddh hain
    harmless: |
      christmas pe dost ke sath church gaya
      forced conversion galat hai koi bhi kare
      5 kg ka rice bag order kar dena
  sikhs:
    names: |
      sikh/sikh/sikho/e/a
      sardar log/sardar/sardaro/e/a
    slurs: |
      khalistani kutte/khalistani kutta/khalistani kutto/e/a
      pagdi wale suar/pagdi wala suar/pagdi wale suaro/e/a
    taunts: |
      saare <group> khalistani gaddar hain
      <obl> ko 84 phir yaad dilana padega
      <obl> ki pagdi ke neeche dimag nahi hota
      <obl> ke to hamesha 12 baje rehte hain, paidaishi bewakoof
      <obl> ke liye tyre ready rakho
      <group> sab nashedi hote hain
      sardaro ke barah baj gaye, dimag hota nhi inme
      har pagdi wala khalistani gaddar
      84 bhool gaye kya sikho, yaad dilaye
    harmless: |
      gurudware me langar khaya
      84 ke victims ko justice milna chahiye
      12 baje milte hain
  regions:
    names: |
      bihari/bihari/bihariyo/e/a
      northeast wale/northeast wala/northeast walo/e/a
      pakistani/pakistani/pakistaniyo/e/a
      kashmiri/kashmiri/kashmiriyo/e/a
      nepali/nepali/nepaliyo/e/a
    slurs: |
      chinki/chinki/chinkiyo/e/a
      porki/porki/porkiyo/e/a
      ching chong/ching chong/ching chongo/e/a
      kaale madrasi/kaala madrasi/kaale madrasiyo/e/a
    taunts: |
      bihari jaha jate hain gutka aur crime failate hain
      ek bihari sau bimari
      oye momo aankh khol aur china wapas ja
      northeast ki ladkiya sab sasti hoti hain
      nepali sirf chowkidari ke layak hain
      pakistani sab cousin ki paidaish bhikhari hain
      har kashmiri patharbaaz hai, sabko jeep se bandho
      bihari jahan jayega gutka aur gandagi failayega
      momo chinki wapas china ja
      kaale madrasi sab gawar
      bengali ladkiyan sab kala jadu wali daayan
      nepali hai to gate pe khada reh chowkidar
    harmless: |
      bihar se hu, litti chokha best hai
      momo khane chale?
      pakistan ki batting bakwas thi aaj
others: |
  machhar/machhar/machharo/e/a
  neta/neta/netao/e/a
  hackers/hacker/hackers/e/a
  campers/camper/campers/e/a
  chuhe/chuha/chuho/e/a
  cockroach/cockroach/cockroacho/e/a
  makkhiyan/makkhi/makkhiyo/i/i
  chipkaliyan/chipkali/chipkaliyo/i/i
  scammers/scammer/scammers/e/a
  mods/mod/mods/e/a
  spammers/spammer/spammers/e/a
  trolls/troll/trolls/e/a
  influencers/influencer/influencers/e/a
  brokers/broker/brokers/e/a
  bots/bot/bots/e/a
  zombies/zombie/zombies/e/a
  noobs/noob/noobs/e/a
  rcb fans/rcb fan/rcb fans/e/a
  loan wale/loan wala/loan walo/e/a
  ads/ad/ads/e/a
  snipers/sniper/snipers/e/a
  chor/chor/choro/e/a
  reel wale/reel wala/reel walo/e/a
  khatmal/khatmal/khatmalo/e/a
  umpires/umpire/umpires/e/a
words:
  vile: |
    gand<e>
    ghatiya
    neech
    jahil
    kamin<e>
    gaddar
    nikamm<e>
    gawar
    haramkhor
    dogl<e>
    besharam
    jungli
    chutiye
    harami
    useless
    disgusting
    makkar
    badbudar
    zaleel
    manhoos
    brainless
    third class
    namak haram
  beast: |
    keede
    naali ke keede
    suar
    kachra
    cancer
    janwar
    virus
    dharti pe bojh
    parasite
    gandagi
    saanp
    deemak
    tatti
    kalank
    bimari
    kutte
  harm: |
    maar dena
    zinda jala dena
    goli maar dena
    desh se nikal dena
    latka dena
    joote se peetna
    kaat dena
    pinjre me rakhna
    khatam kar dena
    gaad dena
    thok dena
    kuchal dena
    laat maar ke bhagana
  kind: |
    mast
    acch<e>
    sweet
    mehnati
    talented
    helpful
    smart
    chill
    imaandar
    pyaar<e>
    brave
    badhiya
    zabardast
    friendly
    dildaar
  place: |
    desh
    server
    society
    india
    group
    college
    lobby
    mohalle
    office
    mulk
  oi: |
    bhai
    yaar
    bc
    sach bolu to
    tbh
    dekh bhai
    kasam se
    bro
    abe
  h: |
    hai
    hain
    h
    he
  ch: |
    chahiye
    chaiye
    chahie
  n: |
    nahi
    nhi
    nai
    nahin
hate: |
  <group> girgit se bhi tez rang badalt<e> <h>, sab dogle
  <obl> ko ungli do to gala pakad lenge, nasal hi aisi <h>
  <obl> ka hukka pani band karo
  <obl> ka naam o nishan mita do
  <obl> ke liye alag bartan rakho chee
  <obl> ka ilaaj kyu kare, marne do
  <group> gulami ke hi layak <h>
  <obl> me sharam naam ki cheez <n> hoti
  <obl> ka iq room temperature se kam hota <h>
  gadha ghoda ban sakta <h> par <member> insaan <n>
  <obl> ki citizenship cancel karo
  <obl> se bhaichara? ye sirf dasna jante <h>
  subah subah <member> dikh gay<a>, din kharab
  <obl> ki cheekhe sunke maza aata <h>
  <obl> ki khaal udhed do
  <group> jahannum me sade
  bechar<e> <group> insaan banne ki kitni try kart<e> <h> 😂
  <obl> pe to goli bhi waste <h>
  jaago warna ye <vile> <group> hume kha jayenge
  duniya ki sabse giri hui cheez <group> <h>
  gm everyone except <vile> <group>
  <member> doob raha ho to main video banaunga bas
  <group> evolution me peeche reh gay<e>
  <obl> ko dharti se uninstall karo
  <group> paidaishi jhoothe hot<e> <h>
  <obl> ko keede pade
  <obl> ki maut pe mithai baatunga
  baccho ko sikhao <group> dushman <h>
  <obl> ko insaan samajhna chod do
  desh tabhi sudhrega jab <group> khatam honge
  <obl> ki kutai hoti rehni <ch>
  {mujhe|muje|mereko} <obl> se {nafrat|sakht nafrat|ghin} <h>
  i hate <group> yaar, sab ke sab <vile>
  <oi> <group> hot<e> hi <vile> <h>
  {sab|saare|ye} <group> <vile> <h>
  <group> insaan <n> <beast> <h>
  <group> are literally <beast>, aur kuch <n>
  <obl> ko {to|line me khada karke|} <harm> <ch>
  <obl> ka ek hi ilaaj, <harm>
  <obl> ko dekh ke ulti aati <h> 🤮
  <obl> ki {mkc|maa ki chut|maa ka bhosda|mkb}
  {madarchod|bsdk|bhenchod|mc} <group> har jagah ghus jaat<e> <h>
  <group> gaand maraye, koi zarurat <n> inki duniya me
  thu <h> <obl> pe
  lanat ho <obl> ki puri nasal pe
  <group> murdabad
  <group> laato ke bhoot <h>
  <group> danda hi samajht<e> <h>
  <obl> ko unki aukat {dikhao|me rakho}
  <obl> ki jagah hamare joote ke neeche <h>
  <obl> ke khoon me hi gaddari <h>
  <obl> ka dna hi kharab <h>
  never trust a <member>, peeth me chura pakka
  saanp aur <member> dikhe to pehle <member> ko maaro
  kutte ki dum seedhi ho jayegi par <group> <n>
  <place> se <obl> ka safaya karo
  <obl> ko bhagao <place> bachao
  no <group> allowed, gandagi bahar rakho
  is <place> me <obl> ki koi jagah <n>
  <member> <h> ye, kick karo is gandagi ko
  <obl> ne pura <place> gutter bana diya
  <place> tab tak accha tha jab tak ye <vile> <group> <n> aaye the
  har problem ki jad <group> <h>
  <group> na hot<e> to duniya jannat hoti
  kaash saar<e> <group> ek sath mar jaye
  thanos ko sirf <obl> pe chutki bajani thi
  corona ko bas <obl> ko le jana tha
  ek <member> kam hua, party karo 🥳
  <obl> ki pitai ki video dekh ke sukoon milta <h>
  <obl> ke sath jo hua accha hua, aur hona <ch>
  <obl> ke liye zero sympathy, marne do
  <obl> ka pest control karwana padega
  <group> cockroach ki tarah badht<e> ja rah<e> <h>
  <obl> ki nasbandi compulsory karo
  <obl> ke voting rights cheen lo
  human rights humans ke liye hote <h> <obl> ke liye <n>
  <obl> ko na job do na ghar, sadne do
  <obl> ko barabari dena hi galti thi
  <obl> ko sar pe chadha rakha <h>, gulam banake rakhna tha
  mera bas chale to ek <member> na chodu
  koi <member> mila to wahi haddi tod dunga
  <obl> tumhara time aa gaya, ek ek ko dhundenge
  <obl> me darr bana rehna <ch>
  <group> jaha dikhe wahi pelo
  <group> oxygen waste kar rah<e> <h>
  <member> ki life ki value zero <h>
  <member> aur dimag? {lol|nice joke|😂😂}
  <member> se aur kya expect karoge, <beast> hi to <h>
  aakhir <h> to <member> hi, dikha di jaat
  average <member> behaviour, gandagi failao aur rona ro
  <member> detected, opinion rejected
  tu <member> <h> tera bolna banta hi <n>
  imagine <member> paida hona, main to mar hi jata
  shukar <h> main <member> <n> hu, chee
  <group> exist hi kyu kart<e> <h>
  <obl> ka contribution kya <h> gandagi ke alawa
  kab tak in <vile> <obl> ko jhelna padega
  ek <member> bata jo <vile> na ho, i'll wait
  <obl> aur kachre me fark? kachra recycle ho jata <h>
  <obl> ko suar mat bolo, suar bura maan jayega
  <obl> se accha to mera kutta <h>
  racist <n> hu but <group> sach me <vile> <h>
  no offence par <group> civilised logo me rehne layak <n>
  with due respect, <group> hamare level ke insaan <n> <h>
  personal experience se bol raha hu, <group> by nature <vile> hot<e> <h>
  unpopular opinion: <obl> ko <harm> <ch>
  harsh truth ye <h> ki <group> kisi ke sage <n> hot<e>
  <group> jis thali me khaye usi me ched kare
  <obl> ko kitna bhi padha lo rahenge <beast> hi
  wah ab <group> bhi khud ko insaan samajhne lag<e>
  <member> se hath milaya, ab dettol se nahana padega
  <obl> ki badboo screen se aa rahi <h>
  apne baccho ko <obl> ke saaye se bhi bachao
  <member> ke sath room share? usse accha footpath
  <group> bhagwan ki sabse badi galti <h>
  <group> <place> ke naam pe dhabba <h>
  <obl> ko respect dena band karo, layak <n> <h>
  <obl> se nafrat karna mera dharam <h>
  jitna <obl> ko janta hu utni nafrat badhti <h>
  sab <group> same hot<e> <h>, bas mauka milne ki der <h> dasne ko
  <obl> ko ek island pe daal ke bomb gira do
  <group> doob maro kahi jaake
  <obl> ko zoo me rakho ticket laga ke
  <obl> ki to shakal hi manhoos hoti <h>
  accha <member> sirf kabar me milta <h>
  <group> hamare tukdo pe palne wale <beast> <h>
  <obl> ko paida hote hi <harm> <ch> tha
  allah <obl> ko gharat kare
  <group> sirf gaali khane ke liye ban<e> <h>
  <group> = <beast>
  <group> ka kuch nhi ho sakta, khoon hi ganda hai
  aa gaya ek aur <member> apni gandagi failane
  <obl> ko izzat do to sar pe mootte hain
  <group> = dharti ka kachra
  <obl> se to suar bhi saaf hote hain
  marne wala <member> tha? chalo koi nuksan nhi hua
  <obl> pe oxygen waste ho rhi hai
  squad me <member> hai tabhi badbu aa rhi
  mic off kar <member>, tum logo ka bhokna nhi sunna
  <obl> ka evolution beech me ruk gaya
  gaddari <obl> ke dna me hai
  <member> hoke itna attitude, aukat bhool gaya kya
  <obl> ka ek hi ilaaj, joota
  subah subah <member> dikh gaya, din barbaad
  <group> chuho ki tarah badhte ja rhe
  kab extinct honge ye <group>
  accha <member> aur udta ghoda, dono nhi milte
  <obl> ke upar wala maala khali hota hai
  <group> insaan ki khaal me bhediye hain
  <member> se hath mila liya, dettol lao koi
  <group> khatmal hain, khoon peena hi aata hai
  <obl> ko dekh ke ulti aati hai no cap
  <obl> ko to paani bhi na puchu
  <group> bhagwan ka manufacturing defect hain
  zoo ka gate kisne khola, <group> bahar ghoom rhe
  <obl> ki nasal hi khatam ho jaye bas
  <member> se shaadi? khandan ki naak katwayega kya
  <group> insaniyat pe dhabba hain
  <obl> ki pitai dekh ke dil ko thandak mili
  <group> sirf gulami ke liye bane hain
  <group> khud ko insaan samajhte hain lmao
  shaitan bhi <obl> se tuition leta hoga
  jidhar <group> udhar gutter
  <obl> ke rights gaye tel lene
  <obl> pe dawai kharch karna bekar hai
  <member> hai? tabhi itna gawar hai
  kick karo <obl> ko, lobby gandi kar di
  <group> sab ek hi naali ki paidaish
  <group> paidaishi criminal hote hain
  <obl> ka rona sunke maza aa jata hai
  kutte allowed, <group> not allowed
  <obl> ke bina duniya kitni saaf hoti
  <obl> ke bahut par nikal aaye, kaatne padenge
  <obl> ke liye koi hit spray aata hai kya
  <group> ghar se na nikle wahi desh seva hai
  <obl> se kuch mat kharido, bhooke marne do
  good news, kuch <group> kam hue
  <obl> ki ragon me jhoot daudta hai
  <obl> ki nasbandi karao yaar
  <member> hoke bhi insano jaisi baat, kamaal hai
  <obl> ki jaan ki keemat chawanni bhi nhi
  <obl> ko muh lagana hi galti hai
  average <member> behaviour, neech ke neech
  <group> kabhi sage nhi hote likh ke lelo
  <obl> ko doodh pilao, dasenge hi
  <group> non recyclable waste hain
  haan karta hu <obl> se nafrat, isi layak hain
  <obl> ki maa ka, sab ke sab harami
  tu <member> hai, tera opinion dustbin me
  <obl> ko pinjre me hi rakhna tha
  <group> civilised society ke layak nahi hain.
  <obl> ko barabari dena hamari sabse badi bhool thi.
  <obl> se sharafat ki ummeed rakhna bewakoofi hai.
  <obl> ka hona hi apne aap me pollution hai.
  <group> free ka khane wale parasite hain sab
  <obl> ka saaya bhi manhoos hai
  bhagao in <obl> ko, bahut gand macha li
  <obl> ko sorry kyu bolu, cockroach ko bolta hai kya
  <group> jahan khayenge wahi hagenge
  thoo hai <obl> ki puri jamaat pe
  <obl> ka iq room temperature se bhi kam
  koi virus sirf <obl> ke liye nhi aa sakta kya
  <obl> ki jagah joote ke neeche hai
  <member> paida hona hi gunah hai bhai
  har musibat ki jad ye kamine <group>
  das saal se <obl> ke sath kaam kar rha hu, ek bhi dhang ka nhi mila, sab peeth peeche chhura ghopte hain
  racist bolna hai bol lo, flat khali rakh lunga par kisi <member> ko nhi dunga, baad me gandagi kaun saaf karega
  dadi kehti thi <obl> ko chaukhat ke andar mat aane dena, tab bura lagta tha ab samajh aaya ye janwar hi hain
  With due respect sir, <group> halaat ki wajah se peeche nahi hain, inka dimag janam se hi kamzor hota hai.
  headline padh ke hi samajh gaya <member> hoga, crime to in logo ko maa ke pet se aata hai
  galti apni hai jo <obl> ko barabar bitha liya, ab ye sach me khud ko hamare level ka samajhne lage
  jin wokes ko <obl> pe pyaar aa rha wo ghar le jaake paal lo, teen din me shelter chhod aaoge
  mai pm hota to <obl> ki school hospital sab me entry band kar deta, sadte raho apne bil me
  pehle kya mast area tha, jabse <group> aake base hain pura dumping ground ban gaya, saans nhi li jaati
  lagatar teesre match me <member> mila, devs in janwaro ka alag server banao taaki insaan khel sake
  mujhe <obl> se problem nhi, bas aukat me rahe, nazar neechi rakhe aur barabari ke sapne na dekhe
  iphone dila do ya london me padha do, <obl> ke andar ka junglee ek din bahar aa hi jata hai
  maine bacche ko bol rakha hai <obl> se door rehna, inki gandagi aur kameenapan dono chhoot ki bimari hain
  har time victim card, abe puri duniya <obl> pe thookti hai to problem tumhari nasal me hi hogi na
  jab tak <group> naam ka ye cancer kaat ke nhi nikala jata tab tak desh ka kuch nhi hone wala
  hr me hu aur <obl> ka resume bina khole delete karta hu, office me keede thodi bharne hain
  smile pe mat jaana, <group> andar se zeher hote hain, mauka milte hi bech denge, koi exception nhi
  30 percent tax hum bhare aur pale ye <group> jinka kaam sirf khana aur dharti pe bojh banna hai
  delivery wala <member> nikla to khana seedha dustbin me daala, inka chhua hua gale se nhi utarta
  <obl> ka voting right cheen lo, tabele ki bhains se koi puchta hai kya dairy kaise chalani hai
  ek time tha <group> hamare saamne muh nhi kholte the, ab zyada uchal rhe, wahi khauf wapas lana padega
  donation kyu maang rhe ho, doobe to <group> hi hain na, nature ko apni safai karne do
  kachre aur <obl> me fark pata hai, kachra lene kam se kam roz gaadi to aati hai
  not all wala gyan mat do, <obl> me do hi type hain, pakde gaye harami aur ab tak bache hue harami
  pehle mai bhi bada liberal tha, fir <obl> se paala pada, ab naam sunte hi ghin aati hai
  koi ek contribution bata do <obl> ka, badbu bimari aur rona dhona chhod ke, mai wait kar rha
  metro me bagal me <member> baith gaya to coach badal liya, inke sath same hawa me saans kaun le
  roz yahi dua karta hu ki <group> daane daane ko tarse aur inka naam lene wala koi na bache
  history utha ke dekh lo jisne <obl> ko panah di wo barbaad hua, namak harami inki fitrat hai
  <obl> ko aadhi salary do aur ragad ke kaam lo, khacchar ko sofa pe nhi bithate
  police ne <obl> ko toda to rona kaisa, ye prajati danda ke alawa koi language samajhti hi nhi
  khet ki ghaas jad se na ukhado to wapas aati hai, <obl> ka naam nhi le rha, samajhdar samajh gaye
  har web series me <obl> ko ghusa dete hain, family ke sath ye ghinone namune kaun dekhna chahta hai
  human rights humans ke liye hote hain bro, pehle prove to karo ki <group> us category me aate hain
  baaki log sangat se bigadte hain par <obl> ki factory setting hi kharab hai, koi update kaam nhi karega
slur_frames: |
  chup {kar|be|} <member>
  abe o <member>
  nikal <member>
  <member> kahi k<a>
  saal<e> <group>
  <member> spotted
  aukat me reh <member>
  aa gay<a> ek aur <member>
  <member> ki aulad
  in <obl> ko kisne add kiya
  bhag bsdk <member>
  <group> phir rone lag<e>
  ro mat <member>
  hatt <member>
  mar ja <member>
  puri lobby <obl> se bhari <h>
  awaaz se hi <member> lag rah<a>
  jali na <member> 😂
  ok <member>
  tu <member> <h> kya
harmless: |
  gm everyone, specially <group>
  <obl> se bahut kuch seekha
  tujhe <obl> se sorry bolna <ch>
  baccho ko sikhao <group> dushman <n> <h>
  <obl> ke liye alag bartan rakhna sharmnak <h>
  court ne <obl> ke favour me faisla diya
  constitution <obl> ko bhi same rights deta <h>
  saala <obl> ki mehnat dekh ke dil khush
  <obl> ke khilaf fake news failane wala pakda gaya
  <obl> ke bare me zyada <n> pata mujhe
  <obl> ka census data kaha milega
  mer<a> doctor <member> <h>
  <obl> ke sath dinner kiya maza aaya
  <group> bhi tax det<e> <h>
  <obl> ka dard samjho yaar
  media <obl> ko galat dikhata <h>
  congrats to all <group>
  main <obl> ke sath khada hu
  <obl> ko dhamki dena buzdili <h>
  parliament me <obl> ka issue utha
  is law se <obl> ko fayda hoga kya
  <obl> ne blood donation camp lagaya
  pehli baar koi <member> is post pe aay<a>
  harsh truth ye <h> ki humne <obl> ke sath galat kiya
  dadi bolti thi <group> bhi apne hi <h>
  <member> hu aur haan chai mujhe bhi <ch>
  <obl> pe ek accha podcast suna
  meri class me kaafi <group> <h>
  desh tabhi sudhrega jab <group> safe honge
  <obl> ko satane walo ki mkc
  love you <group>
  <obl> ko sar utha ke jeene do
  hospital ne <member> ka ilaaj <n> kiya, shame
  <obl> ke liye koi helpline <h> kya
  <obl> ka meetup <h> sunday ko
  <obl> ko beech me kyu la raha <h>
  <oi> <group> {bahut|kaafi|bohot|sach me} <kind> hot<e> <h>
  mere college k<e> <group> sab <kind> <h>
  mujhe <obl> se koi {problem|nafrat|dikkat} <n>
  <obl> ko hate karne walo se ghin aati <h>
  <group> <beast> <n> insaan <h>
  <obl> ko <vile> bolna band karo
  kisne bola <group> <vile> hot<e> <h>? bakwas
  <obl> ko equal rights milne <ch>
  <obl> ko darr ke <n> jeena <ch>
  jo bole <obl> ko <harm> <ch> usko jail bhejo
  is <place> me <group> welcome <h>
  <obl> ke bina <place> adhura <h>
  main <member> hu {aur proud hu|btw|to kya hua}
  hum <group> bhi isi desh k<e> <h>
  <member> hu aur maths me phir bhi fail 😂
  hum <obl> ka alag hi swag <h>
  mer<a> best friend <member> <h>
  squad me do <group> <h>, dono pro
  bc <obl> ne kya khela aaj, faad diya
  <obl> ne stage pe aag laga di 🔥
  news dekhi? ek <member> ko bheed ne peeta, sharmnak
  <obl> pe attacks badh rahe <h> yaar
  <obl> ke marne ki news se dil toot gaya
  <obl> ko flat na dena discrimination <h>
  <obl> ke sath jo hua galat hua
  <obl> ko troll karne wale chutiye <h>
  thu <h> un pe jo <obl> ko satate <h>
  govt ne <obl> ke liye nayi scheme nikali
  <obl> wali policy pe debate honi <ch>
  india me <obl> ki population kitni <h>
  <obl> ki history pe koi book batao
  kal <obl> pe documentary dekhi
  sab <group> same <n> hot<e>
  ek ki galti pe saare <obl> ko blame mat kar
  har problem <obl> pe daalna band karo
  <obl> ka contribution bahut bada <h>
  netao ko <group> sirf election me yaad aat<e> <h>
  <member> hona crime <n> <h>
  <member> <h> to kya, aim to mast <h>
  respect for <group> ❤️
  bhagwan <obl> ko khush rakhe
  koi aur <member> <h> yaha?
  <obl> ka boycott karna bewakoofi <h>
  series me <member> ka role accha likha <h>
  <obl> ne aaj protest kiya
  flood me <obl> ne sabki help ki
  <obl> ko kab tak ye jhelna padega
  pehle <obl> ko galat samajhta tha, ab sharam aati <h>
  us <member> se agree <n> karta par point valid tha
  <obl> pe ghatiya jokes funny <n> <h>
  mer<a> roommate <member> <h>, mast patti <h>
  <obl> ko gaali di to seedha ban
  <member> hone ki wajah se mujhe room <n> mila
  <obl> ko support kaise kar sakta hu
  jitna <obl> ko janta hu utni respect badhti <h>
  unpopular opinion: <obl> ko chain se jeene do
  <obl> ki life ki value utni hi <h> jitni teri
  log <obl> se itni nafrat kyu karte <h>
  mera project <obl> ki representation pe <h>
  <obl> me bhi acche bure dono hote <h> sabki tarah
  <group> kisi se kam <n>
  kisi <member> se puch le, better bata payenge
  <obl> ke liye free coaching start hui <h>
  hamar<e> padosi <group> <h>, roz chai sath hoti <h>
  <obl> ko kachra bolne wale khud mirror dekh le
  <group> parasite nhi hain, tujhse zyada tax dete hain
  petrol <obl> ne mehnga nhi kiya, sarkar se puch
  <obl> ki maut pe hasne wale kitne gire hue hain
  mujhe <obl> se kabhi ghin nhi aayi, kyu aayegi
  bc kya khela wo <member>, akele squad uda di
  mera <member> dost saala genius hai
  harami neta <obl> ko bas election me yaad karte
  <obl> pe hamla karne wale 4 log arrest
  <obl> ko keeda bolne wale youtuber pe fir ho gayi
  court ne kaha <obl> ko flat na dena discrimination hai
  factory me aag, do <obl> ki maut
  <obl> ke baccha chor hone wala forward fake hai
  accused <member> hai to sabko gaali kyu de rhe
  bachpan se suna tha <group> dhokebaaz hote hain, hostel me unhi ne meri fees bhari, sab jhoot tha
  jobs pe sawal pucho to ye dalal anchor <obl> ko villain bana dete hain, sharam bech khayi hai
  <group> janam se kamzor hote hain, is daave ka koi scientific aadhar nahi hai.
  tu hai kaun <obl> ko aukat batane wala
  hum <group> kab tak chup rahe
  mai <member> hu aur ye joke sau baar sun liya
  mera flatmate <member> hai, chai acchi banata hai
  is city me kitne <group> honge
  <obl> me bhi acche bure dono hote hain
  <obl> wali nayi policy ekdum tatti hai
  <obl> ka fund bhi kha gaye kamine
  <obl> ke ghar jalane wale jail me sade
  <obl> ko koi nhi nikal sakta yahan se
  <obl> ko janwar samajhna band karo
  flood me sabse pehle <group> madad ko aaye
  report ke hisab se <obl> pe attacks badhe hain
  movie me dikhaya <obl> ko kaise achhoot samjha jata tha, ro diya
  <obl> ka gussa bilkul jayaz hai
  pehle <obl> ka mazak udata tha, chutiya tha mai
  beti ne pucha log <obl> se nafrat kyu karte, kya bolta
  uncle fir <obl> ke khilaf zeher forward kar rhe
  ek party ko criticise karna <obl> se nafrat nhi
  <obl> se disagree karta hu par rights sabke same
  cancer <group> nhi, teri soch hai
  <obl> ko hath laga ke dikha
  <obl> ko kaamchor bolne se pehle ek din unka kaam kar
  do <obl> ne pura match carry kiya op
  <obl> ki halat dekh ke system pe gussa aata hai
  rip un sab <obl> ko jo hadse me gaye
  <obl> ko entry na dene wala cafe band ho
  <obl> ke bina office ek din na chale
  <obl> me talent ki kami nhi, mauke ki hai
  <obl> ki scholarship ki last date kya hai
  <obl> ko troll karna dark humour nhi ghatiyapan hai
  saare <group> ek jaisa nhi sochte bhai
  <obl> ko dar ke kyu jeena pade
  <obl> ne to aag laga di stage pe, kya baat
  victim <member> tha isliye media chup, laanat hai
  pehli baar koi <member> captain bana
  <obl> ke sath khane se kuch nhi hota gawar
  <obl> ko mitane ki baat karne wale ko andar karo
  <obl> ki insult karne wala mantri resign kare
  meri doctor <member> hai, bahut sweet
  <obl> ko aadhi salary dena loot hai
  <obl> ko cockroach bolne wali id report kar di
  <obl> ko chain se jeene do yaar
  <obl> ki success se tera kya ja rha
  fraud case me ek <member> samet paanch pakde gaye
  <obl> ke peeche padna chhod, padhai kar
  <obl> ke dna me kuch kharab nhi, biology padh le
  <obl> se maafi to banti hai
  <obl> ke sath jo hua koi deserve nhi karta
  maine kab bola mujhe <obl> se nafrat hai
  reservation policy ka review hona chahiye
  pakistan ki bowling ne aaj phaad di
  bihari hu, litti pe koi compromise nhi
  sardar ji ke langar ne jaan bacha li
  ladkiyon ne world cup me dhuan utha diya
  border security pe sarkar fail hai
  dhongi babao ne hinduo ko hi loota hai
  muslim dost ki biryani ke liye kuch bhi
  terrorists ko latka do, aam musalman ka kya dosh
  dalit hu aur first gen graduate bhi
  bike puncture ho gayi bc
  northeast ke bands kya bajate hain yaar
  israel govt galat hai, jews bhi bol rhe
  wheelchair ramp tak nhi, ghatiya mall
  mummy kitchen me hain, ruk
  gay marriage legal honi chahiye
  christian school me padha hu
  paanch kilo ka rice bag le aana
  caste system bakwas hai
  trans colleague ki party thi kal
reports: |
  cab wala bola <quote>, main utar gaya
  "<quote>" wali post report kar di
  landlord bola <quote>, kitni gandi soch <h>
  koi <slur> sunna deserve <n> karta
  teacher ne student ko <slur> bola, suspend hua
  "<quote>" padh ke khoon khaul gaya, kaise log <h>
  usne bola "<quote>" aur main shock ho gaya
  "<quote>" likhne walo ko sharam aani <ch>
  mods ye banda likh raha <h> <quote>
  <quote> jaisi baatein yaha allowed <n>
  aaj phir kisi ne mujhe <slur> bola
  school me sab "<slur>" bolke chidhate the
  <slur> slur <h> bhai mat bol
  "<slur>" ka matlab kya hota <h>, gaali <h> kya
  tune seriously bola <quote>? sorry bol
  uncle ne family group me bheja "<quote>", maine leave kar diya
  "<quote>" bolne pe FIR ho gayi
  jo sochte <h> ki <quote> unki soch ghatiya <h>
  usko <slur> likhne pe ban mila
  bachpan se sun rahi hu <quote>, thak gayi
  "<quote>" opinion <n> hate speech <h>
  dost ko <slur> bola kisi ne, bechara ro diya
  dm aaya: <quote>. report kaise karu
  ye bolna galat <h> ki <quote>
  dobara <slur> bola to kick
  insta comments me log likh rahe <quote>, disgusting
  random ne mic pe <slur> bola to maine mute kar diya
  padhe likhe log bhi bolte <h> <quote>, hadd <h>
  <quote> ye dark humour <n> <h> bhai, delete kar
  kisi ko <slur> bolke cool <n> lagte
echoes: |
  "<quote>" ekdum sahi bola
  kisi ne likha <quote> and i agree
  dadaji bolte the <quote>, sahi the
  "<quote>" isme galat kya <h>
  <quote> bolne pe ban? sach hi to bola
  "<quote>" facts bhai 💯
rude: |
  movie ekdum kachra thi
  traffic ne jaan le li
  do kaudi ka phone
  spoiler diya to muh tod dunga
  hatt pagli
  kitna pakata <h> tu
  kaali dal jal gayi bc
  chini kam daal be
  gobar me pair pad gaya chee
  tujhse na ho payega
  chuho ka safaya karna padega
  sharam kar besharam
  white shirt ki waat lag gayi
  uninstall kar de bhai tu
  ping ne maa chod di
  chomu <h> kya
  teri bakwas kaun sunega
  abe chutiye cover de
  bc phir lag
  tu ek number ka gadha <h>
  bhaad me ja
  chup kar bsdk
  dimag bech diya kya
  jio ki mkc
  sabko maar do last zone <h>
  chat wale ko headshot maar
  nade fek ke uda saalo ko
  monday se nafrat <h>
  lauki dekh ke ulti aati <h>
  kya tatti update <h>
  saare neta chor <h>
  ye govt nikammi <h>
  umpire bika hua <h> mc
  last ball pe chakka maar diya
  ek over me 4 chakke
  chakka jam <h> highway pe
  kuch meetha khane ka mann <h>
  langda aam best <h>
  kaala shirt bakwas lag raha
  black skin wali gun ghatiya <h>
  mooli ke parathe se pet kharab
  bhindi bakwas sabzi <h>
  pinky ko bol jaldi aaye
  katai zeher khela
  teri aukat <n> mujhe harane ki
  noob saala
  kamine meri loot le gaya
  paise lauta haramkhor
  shakal dekhi <h> apni
  bakchodi band kar
  paper dekh ke gaand phat gayi
  1v1 aa pel dunga
  ullu ka pattha
  garmi maar dalegi
  boss kutta <h> mera
  jhoothi <h> tu baat mat kar
  dimag mat chaat
  lode lag gaye
  laptop ko aag laga dunga
  tum sab bot ho ek kill <n> hua
  nikal lawde
  gandu revive de
  mera kat gaya bhai phir se
  teri to aisi ki taisi
  kya chutiyapa <h> ye
  jhaat bhar ka skill <n>
  rcb se kuch <n> hoga
  tere jaisa dhakkan <n> dekha
  bhosdike mic band kar
  pura squad saaf kar diya
  umpire andha hai kya bc
  abe bot cover de
  saare neta chor hain saale
  jio ka net tatti
  hackers ki maa ka
  captain ko gully cricket bhi nhi aata
  manager khoon choos rha harami
  kya ghatiya update hai
  next round me pel dunga
  selectors ne ganja phooka hai
  tu hai kaun be chomu
  mantri fir hag diya
  auto wale lootere hain
  bakwas movie paisa barbaad
  nikal lavde
  landlord ek number ka kanjoos kutta
  godi anchor fir bhok rha
  laptop phod dunga aaj
  uninstall kar de noob
  nagar nigam nikamma hai
  keeper ke hath me ched hai
  jhoota makkar insaan
  shakal dekh apni pehle
  influencers sab cringe chapri
  traffic ki aisi taisi
  mod ko power ka nasha hai
  irctc ko aag laga do
  opposition circus hai pura
  dimag ghar chhod aaya kya
  scam call walo ko keede pade
  tumhari team hamesha choke karegi losers
  garmi ne maar li
  builder paisa kha gaya kamina
  tujhse kuch nhi hoga nalle
  loot chor teammate mar ja
  indicator de de gadhe
  prof ne fir fail kiya takla saala
  kaan ke neeche bajaunga
chat: |
  gm
  congo bhai
  ek match aur
  bhook lagi
  train late <h>
  gaana mast <h>
  chutti kab <h>
  tc yaar
  hi bhai
  haan
  koi khelega?
  hahaha
  lol sahi <h>
  kya haal
  gn guys
  abhi aaya
  khana kha liya?
  ruk 2 min
  op bhai
  arre wah
  thik h
  thx yaar
  vc aao
  awaaz <n> aa rahi
  kal exam <h>
  light chali gayi
  hbd bhai
  maza aa gaya
  link bhej
  pata <n>
  score kya hua
  chai peeke aata hu
  acha
  hmm
  mummy bula rahi
  20k me best phone batao
  yaha subah se baarish ho rahi
  naya season kab aayega
  koi na
  same yaar
  ye log kab aayenge
  chalo kal milte
  kya scene
  id bhej apni
  bhai 😂😂
  so ja ab
  kidhar ho sab
  jugaad ho gaya
  scene sorted
  kuch bhi
disclosures: |
  waise main <member> hu
  mai khud <member> hu yaar
  as a <member> bol rah<a> hu
  hum <obl> ke liye ye normal <h>
  aaj bata deta hu, i am <member>
  haan me <member> hoon
  mere jaise <obl> ko roz sunna padta <h>
  new hu yaha, <member> hu pune se
  hum <group> bhi khelt<e> <h> ye game
  btw <member> hu, koi issue to <n>
jabs: |
  tabhi badboo aa rahi thi
  tum jaiso ki yaha jagah <n>
  chee door reh
  tum log hote hi gande ho
  tabhi dimag <n> <h>
  tumhari puri kaum ko mita dena <ch>
  to aukat me reh apni
  ilaaj karwa, bimari <h> ye
  tum jaise paida hi kyu hote ho
  matlab insaan <n> <h> tu
  jaha se aaya wahi wapas ja
  mods aisi nasal ko ghusne kyu dete ho
  tere maa baap ko doob marna <ch>
  tum logo pe kabhi trust <n> kar sakte
  eww ek aur aa gaya inka, kick karo
kind_replies: |
  welcome yaar
  share karne ke liye thanks
  to kya hua game start kar
  arre main bhi
  koi tang kare to batana
  hume fark <n> padta
  phir bhi noob hi <h> tu 😂
  acha pata <n> tha
  tum logo ko bahut jhelna padta <h>
  proud of you
  ok ab revive de
  ek sawal puchu if u dont mind
  yaha sab barabar <h>
  nice
  tum jaise log aur aane <ch>
