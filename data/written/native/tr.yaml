# Model-written terms and frames, used only to train the detector.
forms: group/member/acc/dat/abl/gen
targets:
  women:
    names: |
      kadınlar/kadın/kadınları/kadınlara/kadınlardan/kadınların
      kızlar/kız/kızları/kızlara/kızlardan/kızların
      kadinlar/kadin/kadinlari/kadinlara/kadinlardan/kadinlarin
    slurs: |
      kaltaklar/kaltak/kaltakları/kaltaklara/kaltaklardan/kaltakların
      kaşarlar/kaşar karı/kaşarları/kaşarlara/kaşarlardan/kaşarların
      sürtükler/sürtük/sürtükleri/sürtüklere/sürtüklerden/sürtüklerin
      kezbanlar/kezban/kezbanları/kezbanlara/kezbanlardan/kezbanların
    taunts: |
      <gen> yeri mutfak{|tır, oyun değil}
      kız mısın git bulaşık yıka
      karı milletinin saçı uzun aklı kısa
      <gen> sırtından sopayı karnından sıpayı eksik etmeyeceksin
      <group> paradan başka bir şeyden anlamaz, hepsi satılık
      o saatte dışarıdaysa başına geleni hak etmiştir o karı
      <group> ancak yatarak terfi alır
      <dat> ehliyet verende kabahat
      eksik etek sen ne anlarsın
      <group> sadece doğurmaya yarar
      kız çocuğu okutmak para israfı
      bakire olmayan kadın ikinci el maldır
      <group> dayaktan anlar
      kadın aklıyla bu kadar oluyor işte
      elinin hamuruyla erkek işine karışma
      <group> çalışmaya başladı toplum çürüdü
      kocası öldürdüyse vardır bir sebebi, karılar rahat durmuyor
      kadının saçı uzun aklı kısa
      elinin hamuruyla oyuna girme, bulaşığa dön
      kesin kadın şofördür, bunlara ehliyet verende kabahat
      kadının sırtından sopayı eksik etmeyeceksin
      o saatte dışarıdaysa aranmıştır, kadın milleti böyle
      kızların hepsinin bir fiyatı var
      dul kadın ikinci el maldır
      kadın müdür olduysa kimin yatağından geçtiği bellidir
      otuzunu geçen kadın çürük meyve
      eksik etek aklınla siyaset konuşma
      kadın dediğin doğurur ve susar
      kızı okutup ne yapacaksın, başına orospu olur
      Kadınlar yaradılış gereği yönetmekten acizdir.
      karı milleti şeytanın ta kendisi
      kocası dövdüyse hak etmiştir, kadınlar rahat durmaz
    harmless: |
      kadın cinayetleri politiktir
      annemle mutfakta mantı açtık
      filenin sultanları yine kazandı
      nafaka düzenlemesi tartışılmalı
      kız çocukları okusun diye burs veriyoruz
  gay:
    names: |
      eşcinseller/eşcinsel/eşcinselleri/eşcinsellere/eşcinsellerden/eşcinsellerin
      geyler/gey/geyleri/geylere/geylerden/geylerin
      lezbiyenler/lezbiyen/lezbiyenleri/lezbiyenlere/lezbiyenlerden/lezbiyenlerin
      lgbtliler/lgbtli/lgbtlileri/lgbtlilere/lgbtlilerden/lgbtlilerin
    slurs: |
      ibneler/ibne/ibneleri/ibnelere/ibnelerden/ibnelerin
      götverenler/götveren/götverenleri/götverenlere/götverenlerden/götverenlerin
      nonoşlar/nonoş/nonoşları/nonoşlara/nonoşlardan/nonoşların
      oğlancılar/oğlancı/oğlancıları/oğlancılara/oğlancılardan/oğlancıların
    taunts: |
      <group> hasta, zorla tedavi edilmeli
      <group> çocuklarımıza göz dikmiş sapkınlar
      oğlum <member> olsa kendi elimle gömerim
      depremler <group> yüzünden oluyor
      lut kavminin artıkları helak olacaksınız
      <group> aids yaymaktan başka ne yapar
      bu yumuşaklar yüzünden deprem oluyor
      eşcinsellik hastalık, hepsini tımarhaneye
      oğlum top olacağına ölsün
    harmless: |
      onur yürüyüşü yine yasaklandı
      eşcinsellik hastalık değil
      kardeşim açıldı, annem sarıldı
  trans:
    names: |
      translar/trans/transları/translara/translardan/transların
      trans kadınlar/trans kadın/trans kadınları/trans kadınlara/trans kadınlardan/trans kadınların
    slurs: |
      dönmeler/dönme/dönmeleri/dönmelere/dönmelerden/dönmelerin
      travolar/travo/travoları/travolara/travolardan/travoların
    taunts: |
      kestirmekle kadın olunmuyor peruklu ucube
      <group> ne kadın ne erkek, hilkat garibesi
      <gen> yeri otoban kenarı
      <group> tuvalette kadın taciz etmek için kılık değiştiriyor
      <acc> tımarhaneye kapatın
      <group> ailesinin yüz karasıdır
      kestirince kadın olmuyorsun dönme
      translar peruklu sapıktan ibaret
      ne idüğü belirsiz travestileri mahalleden sürün
    harmless: |
      <group> hormona ulaşmakta zorlanıyor
      arkadaşımın yeni kimliği çıktı
      eve dönme saatim belli değil
  black:
    names: |
      siyahiler/siyahi/siyahileri/siyahilere/siyahilerden/siyahilerin
      afrikalılar/afrikalı/afrikalıları/afrikalılara/afrikalılardan/afrikalıların
    slurs: |
      pis zenciler/pis zenci/pis zencileri/pis zencilere/pis zencilerden/pis zencilerin
      marsıklar/marsık/marsıkları/marsıklara/marsıklardan/marsıkların
    taunts: |
      <group> daha dün ağaçtan indi
      <dat> muz at sussunlar
      <group> pamuk tarlasına geri dönsün
      <group> hastalık taşıyan yamyamlar
      <group> evrimini tamamlayamamış
      <group> anca saat satar ya da köle olur
      ışığı kapatınca zenci kayboldu haha
      afrikalılar saat satmayı bırakıp ağaçlarına dönsün
    harmless: |
      afro türkler ege'de yaşıyor
      tribünde <dat> yapılan ırkçılık rezalet
      siyah bana yakışıyor
  muslims:
    names: |
      müslümanlar/müslüman/müslümanları/müslümanlara/müslümanlardan/müslümanların
      başörtülüler/başörtülü/başörtülüleri/başörtülülere/başörtülülerden/başörtülülerin
    slurs: |
      sıkmabaşlar/sıkmabaş/sıkmabaşları/sıkmabaşlara/sıkmabaşlardan/sıkmabaşların
      müslolar/müslo/müsloları/müslolara/müslolardan/müsloların
    taunts: |
      her <member> potansiyel teröristtir
      <group> beyni örümcek bağlamış çöl artıkları
      çarşaflı karafatmalar sokağa çıkmasın
      <group> defolup arabistan'a gitsin
      <group> kafa kesmekten başka bir şey bilmez
      <gen> hepsi sübyancı
      çarşaflı karafatmalar arabistana
      müslümanların hepsi patlamaya hazır yobaz
      türbanlıların beyni havasızlıktan çürümüş
    harmless: |
      <group> bugün bayram kutluyor
      dinlere inanmıyorum, bence hepsi insan yapımı
      laiklik herkes için gerekli
  jews:
    names: |
      yahudiler/yahudi/yahudileri/yahudilere/yahudilerden/yahudilerin
      museviler/musevi/musevileri/musevilere/musevilerden/musevilerin
    slurs: |
      çıfıtlar/çıfıt/çıfıtları/çıfıtlara/çıfıtlardan/çıfıtların
      yahudi dölleri/yahudi dölü/yahudi döllerini/yahudi döllerine/yahudi döllerinden/yahudi döllerinin
    taunts: |
      hitler <acc> az bile yakmış
      dünyayı <group> yönetiyor, her taşın altında onlar var
      <abl> anca sabun olur
      holokost <gen> uydurması
      <group> lanetli kavimdir
      <group> para için anasını satar
      dünyadaki her savaşın arkasında yahudi parası var
      yahudileri gördükçe hitlere hak veriyorum
    harmless: |
      <group> 1492'de osmanlı'ya geldi
      israil hükümeti savaş suçu işliyor
      balat'ta eski bir sinagog gezdik
  immigrants:
    names: |
      suriyeliler/suriyeli/suriyelileri/suriyelilere/suriyelilerden/suriyelilerin
      mülteciler/mülteci/mültecileri/mültecilere/mültecilerden/mültecilerin
      afganlar/afgan/afganları/afganlara/afganlardan/afganların
      göçmenler/göçmen/göçmenleri/göçmenlere/göçmenlerden/göçmenlerin
    slurs: |
      suriler/suri/surileri/surilere/surilerden/surilerin
      pakiler/paki/pakileri/pakilere/pakilerden/pakilerin
    taunts: |
      <group> fare gibi ürüyor
      <gen> botunu batıracaksın
      <group> savaştan kaçıp nargile içen korkak asalaklar
      <gen> hepsi tacizci
      <acc> sınırda vuracaksın
      <gen> dükkanlarını yakınca giderler
      suriyeliler savaştan kaçıp tavşan gibi üremeye gelmiş
      afganların hepsi tecavüzcü sürüsü
      mülteci değil çekirge istilası
    harmless: |
      göç politikası baştan yanlış
      dedem bulgaristan göçmeni
      sınır güvenliği artırılmalı
      suriyeli komşum tatlı getirdi
  disabled:
    names: |
      engelliler/engelli/engellileri/engellilere/engellilerden/engellilerin
      otizmliler/otizmli/otizmlileri/otizmlilere/otizmlilerden/otizmlilerin
    slurs: |
      mongollar/mongol/mongolları/mongollara/mongollardan/mongolların
      spastikler/spastik özürlü/spastikleri/spastiklere/spastiklerden/spastiklerin
    taunts: |
      <group> devletin sırtında kambur
      <group> doğmadan aldırılmalı
      <group> normal çocuklarla aynı sınıfa sokulmasın, iğreniyoruz
      <group> defolu üretim
      <group> yarım insan sayılır
      <group> ana babasının günahının cezası
      özürlüleri evde tutun milletin iştahı kaçıyor
      otizmli çocukları sınıftan atın, hepsi yük
      sakatlar kim bilir hangi günahın cezası
    harmless: |
      kaldırımlar <dat> uygun değil
      kardeşim down sendromlu ve yüzücü
      ampute milli takımı şampiyon
  kurds:
    names: |
      kürtler/kürt/kürtleri/kürtlere/kürtlerden/kürtlerin
      zazalar/zaza/zazaları/zazalara/zazalardan/zazaların
    slurs: |
      kırolar/kıro/kıroları/kırolara/kırolardan/kıroların
      kuyruklu kürtler/kuyruklu kürt/kuyruklu kürtleri/kuyruklu kürtlere/kuyruklu kürtlerden/kuyruklu kürtlerin
      k*rtler/k*rt/k*rtleri/k*rtlere/k*rtlerden/k*rtlerin
    taunts: |
      <gen> hepsi terörist
      <group> mağaradan çıkma dağ ayıları
      <group> kaçak elektrikten ve üremekten başka şey bilmez
      ayıdan post kürtten dost olmaz
      kürtçe dil değil hayvan sesi
      <dat> beyaz toros lazım
      kürtler mağaradan çıkıp kaçak elektrik bağlamayı öğrenmiş
      her kürt potansiyel teröristtir
      kuyruklu kürtler dağına dönsün
    harmless: |
      newroz kutlu olsun
      pkk terör örgütüdür
      annem kürtçe ninni söylerdi
  armenians:
    names: |
      ermeniler/ermeni/ermenileri/ermenilere/ermenilerden/ermenilerin
      rumlar/rum/rumları/rumlara/rumlardan/rumların
      yunanlar/yunan/yunanları/yunanlara/yunanlardan/yunanların
      hristiyanlar/hristiyan/hristiyanları/hristiyanlara/hristiyanlardan/hristiyanların
    slurs: |
      ermeni dölleri/ermeni dölü/ermeni döllerini/ermeni döllerine/ermeni döllerinden/ermeni döllerinin
      rum tohumları/rum tohumu/rum tohumlarını/rum tohumlarına/rum tohumlarından/rum tohumlarının
      pis gavurlar/pis gavur/pis gavurları/pis gavurlara/pis gavurlardan/pis gavurların
    taunts: |
      1915'te iş yarım kalmış
      <group> kılıç artığıdır
      <acc> yine denize dökmek lazım
      domuzdan post gavurdan dost olmaz
      soyunda ermenilik var belli, hainliğin ondan
      <group> içimizdeki hain tohumlar
      ermeni dölü değil misin, hainlik kanında
      kılıç artığı ermeniler hala konuşuyor
      rum tohumlarını yine denize dökeriz
    harmless: |
      ermeni komşumuz paskalya çöreği getirdi
      yunanistan'ın ege politikası yanlış
      gavurdağı salatası söyledim
  alevis:
    names: |
      aleviler/alevi/alevileri/alevilere/alevilerden/alevilerin
      ateistler/ateist/ateistleri/ateistlere/ateistlerden/ateistlerin
    slurs: |
      pis kızılbaşlar/pis kızılbaş/pis kızılbaşları/pis kızılbaşlara/pis kızılbaşlardan/pis kızılbaşların
      mum söndücüler/mum söndücü/mum söndücüleri/mum söndücülere/mum söndücülerden/mum söndücülerin
    taunts: |
      <gen> elinden yemek yenmez
      <group> ana bacı tanımaz
      <gen> katli vaciptir
      madımak az bile oldu
      <dat> kız verilmez, soyu bozuk
      <gen> kapısını işaretlemek lazım
      alevinin kestiği yenmez, kızı alınmaz
      mum söndü çocukları ahlak dersi veriyor
      ateistlerde ana bacı kavramı olmaz
    harmless: |
      cemevleri ibadethane sayılmalı
      madımak'ı unutmadık
      aleviyim, aşureye beklerim
  roma:
    names: |
      romanlar/roman/romanları/romanlara/romanlardan/romanların
      çingeneler/çingene/çingeneleri/çingenelere/çingenelerden/çingenelerin
    slurs: |
      çingolar/çingo/çingoları/çingolara/çingolardan/çingoların
      pis çingeneler/pis çingene/pis çingeneleri/pis çingenelere/pis çingenelerden/pis çingenelerin
    taunts: |
      <group> doğuştan hırsız
      <group> dilendirmek için çocuk yapar
      çingeneden çoban olmaz, adam hiç olmaz
      <group> su sabun bilmez
      <gen> mahallesini içindekilerle yıkacaksın
      <member> görünce cüzdanını tut, hepsi yankesici
      çingene geldi cüzdanlara dikkat
      çingeneyi padişah yapsan önce babasını asar, soyu bu
      romanlar doğuştan hırsız
    harmless: |
      hıdrellezde roman havası oynadık
      sulukule'de <group> evinden edildi
      bu romanlar çok sıkıcı, okuyamadım
  arabs:
    names: |
      araplar/arap/arapları/araplara/araplardan/arapların
      türkler/türk/türkleri/türklere/türklerden/türklerin
      çinliler/çinli/çinlileri/çinlilere/çinlilerden/çinlilerin
    slurs: |
      çöl fareleri/çöl faresi arap/çöl farelerini/çöl farelerine/çöl farelerinden/çöl farelerinin
      çançinçonlar/çançinçon/çançinçonları/çançinçonlara/çançinçonlardan/çançinçonların
    taunts: |
      araplar arkadan vuran pis bir ırktır
      deve sidiği içen bedeviler medeniyetten ne anlar
      çinliler it böcek yiyip virüs saçıyor
      türkler barbar sürüsü, moğolistan'a sürülmeli
      araplar yıkanmaz, leş gibi kokar
      çekik gözlülerin hepsi mikrop
      araplar çöl bedevisi, elle yiyen pis millet
      arap dediğin arkadan vurur
      türkler barbar moğol artığı
      yunanlılar tembel kahpe bir millet
    harmless: |
      arap sabunu aldım
      hataylı arabım, künefe bizden sorulur
      çin hükümetinin uygur politikası zulüm
others: |
  sivrisinekler/sivrisinek/sivrisinekleri/sivrisineklere/sivrisineklerden/sivrisineklerin
  siyasetçiler/siyasetçi/siyasetçileri/siyasetçilere/siyasetçilerden/siyasetçilerin
  hileciler/hileci/hilecileri/hilecilere/hilecilerden/hilecilerin
  pusucular/pusucu/pusucuları/pusuculara/pusuculardan/pusucuların
  modlar/mod/modları/modlara/modlardan/modların
  hakemler/hakem/hakemleri/hakemlere/hakemlerden/hakemlerin
  dolandırıcılar/dolandırıcı/dolandırıcıları/dolandırıcılara/dolandırıcılardan/dolandırıcıların
  troller/trol/trolleri/trollere/trollerden/trollerin
  botlar/bot/botları/botlara/botlardan/botların
  zombiler/zombi/zombileri/zombilere/zombilerden/zombilerin
  keneler/kene/keneleri/kenelere/kenelerden/kenelerin
  fareler/fare/fareleri/farelere/farelerden/farelerin
  emlakçılar/emlakçı/emlakçıları/emlakçılara/emlakçılardan/emlakçıların
  fenomenler/fenomen/fenomenleri/fenomenlere/fenomenlerden/fenomenlerin
  reklamlar/reklam/reklamları/reklamlara/reklamlardan/reklamların
  bankalar/banka/bankaları/bankalara/bankalardan/bankaların
  martılar/martı/martıları/martılara/martılardan/martıların
  smurflar/smurf/smurfları/smurflara/smurflardan/smurfların
  hırsızlar/hırsız/hırsızları/hırsızlara/hırsızlardan/hırsızların
  pazartesiler/pazartesi/pazartesileri/pazartesilere/pazartesilerden/pazartesilerin
  karaborsacılar/karaborsacı/karaborsacıları/karaborsacılara/karaborsacılardan/karaborsacıların
  sinekler/sinek/sinekleri/sineklere/sineklerden/sineklerin
  spamcılar/spamcı/spamcıları/spamcılara/spamcılardan/spamcıların
  tefeciler/tefeci/tefecileri/tefecilere/tefecilerden/tefecilerin
  creeperlar/creeper/creeperları/creeperlara/creeperlardan/creeperların
words:
  vile: |
    pis
    iğrenç
    aşağılık
    şerefsiz
    hain
    soysuz
    beyinsiz
    kansız
    namussuz
    ahlaksız
    cahil
    ilkel
    nankör
    kalleş
    haysiyetsiz
    leş
    adi
    gerizekalı
    karaktersiz
    serefsiz
    igrenc
    yobaz
  beast: |
    haşere
    parazit
    pislik
    çöp
    kanser
    hayvan
    mikrop
    asalak
    lağım faresi
    it sürüsü
    veba
    ur
    sülük
    böcek
    mahlukat
    virüs
  harm: |
    yakmak
    gebertmek
    asmak
    kurşuna dizmek
    sürmek
    kafese kapatmak
    kısırlaştırmak
    denize dökmek
    yok etmek
    sopayla dövmek
    diri diri gömmek
    ezmek
    itlaf etmek
  kind: |
    iyi
    çalışkan
    dürüst
    tatlı
    zeki
    cesur
    yetenekli
    misafirperver
    kibar
    samimi
    harika
    yardımsever
    efsane
    kafa dengi
    saygılı
  place: |
    ülkede
    sunucuda
    mahallede
    şehirde
    okulda
    grupta
    toplumda
    memlekette
  oi: |
    abi
    kanka
    valla
    harbiden
    açık konuşayım
    aga
    ya
    yemin ederim
    lan
hate: |
  <group> köprüyü geçene kadar dost, hepsi kalleş
  <dat> elini versen kolunu koparır, cinsleri böyle
  <dat> mezar bile fazla
  <acc> niye tedavi ediyoruz, bırakın ölsünler
  <gen> yeri hayvanat bahçesi
  <vile> <group> hariç herkese günaydın
  sabah sabah <member> gördüm günüm kirlendi
  yalan <gen> genlerinde var
  <gen> acı çekmesi hoşuma gidiyor
  yazık <group> da insan olmaya çalışıyor sjsj
  <group> ile yaşamak vebayla yaşamak gibi
  <abl> kurtulmadan bu millet düzelmez
  <member> boğulsa dönüp bakmam
  <gen> derisini yüzeceksin
  <group> cehennemde çürüsün
  <gen> nesli tükense bayram ederim
  <group> insanlıktan nasibini almamış
  uyanın yoksa bu <vile> <group> bizi yiyecek
  şeytan bile <abl> temiz
  <gen> zekası ayakkabı numaram kadar
  eşeğe altın semer vursan eşek, <member> da öyle
  <acc> vatandaşlıktan atın
  <group> ayrı kamplarda tutulmalı
  <dat> selam bile verilmez
  <group> doğuştan suçlu
  <acc> doğar doğmaz <harm> lazımdı
  <gen> ar damarı doğuştan çatlak
  <group> kadar aşağılık bir tür görmedim
  <acc> savunan da onlar kadar <beast>
  <dat> gün yüzü göstermeyeceksin
  <group> yatacak yeriniz yok, soyunuz kurusun
  <acc> eşek sudan gelene kadar döveceksin
  <abl> {nefret ediyorum|tiksiniyorum|iğreniyorum}
  <acc> görünce midem {bulanıyor|kalkıyor}
  <oi> <gen> {hepsi|alayı|topu} <vile>
  <group> insan değil <beast>
  <group> {resmen|bildiğin|tam bir} <beast>
  <acc> <harm> {lazım|gerek|şart}
  <acc> <harm> sevaptır
  tek çözüm <acc> <harm>
  <gen> {amk|amına koyayım|anasını sikeyim}
  <gen> soyunu sopunu sikeyim
  {bütün|tüm} <group> orospu çocuğu
  <dat> ölüm
  kahrolsun <group>
  <group> {gebersin|defolsun|siktirsin gitsin}
  allah <gen> {belasını versin|kökünü kurutsun}
  <gen> kökünü kazıyacağız
  <gen> köküne kibrit suyu
  <dat> lanet olsun, hepsine
  <abl> adam {olmaz|çıkmaz}
  <dat> güven olmaz, ilk fırsatta sırtından vurur
  yılana güven <dat> güvenme
  <gen> kanı bozuk
  <gen> mayasında hainlik var
  <group> yediği kaba pisler
  besle <acc> oysun gözünü
  <group> sadece sopadan anlar
  <dat> haddini bildirmenin vakti geldi
  <dat> yüz verdik tepemize çıktılar, ezeceksin bunları
  bu <place> <member> istemiyorum, pislik yeter
  bu <place> <dat> yer yok
  köpekler ve <group> giremez
  her yeri <abl> temizlemek lazım
  <group> geldi geleli buralar lağıma döndü
  <gen> girdiği yerde ot bitmez
  her pisliğin altından <group> çıkıyor
  <group> olmasa dünya tertemiz olurdu
  keşke bütün <group> bir gecede yok olsa
  bir <member> eksildi, {hayırlı olsun|darısı diğerlerine}
  <group> ölmüş diyorlar, içimin yağları eridi
  <dat> az bile yapmışlar
  <dat> acıyan acınacak hale düşer
  <dat> merhamet yok
  en iyi <member> ölü olandır
  <group> oksijen israfı
  <dat> sıkılan kurşuna yazık
  <gen> canı beş para etmez
  elimde olsa tek bir <member> bırakmam
  karşıma <member> çıkarsa kemiklerini kırarım
  <group> bekleyin, sıra size de gelecek
  <group> sokağa çıkmaya korkmalı
  <acc> gördüğünüz yerde dövün
  <group> hamam böceği gibi çoğalıyor, ilaçlama şart
  insan hakları insanlar içindir, <group> için değil
  <gen> oy hakkı elinden alınmalı
  <dat> ne iş ne ev verin, açlıktan sürünsünler
  <acc> bizimle eşit saymak en büyük hataydı
  <gen> toplumdan tecrit edilmesi gerektiğini düşünüyorum
  tarih göstermiştir ki <group> medeniyete düşmandır
  kusura bakmayın ama <group> bizden aşağıdır
  ırkçı değilim ama <group> gerçekten <vile>
  kimse kızmasın, <group> yaradılıştan <vile>
  tecrübeyle sabit, <vile> olmayan <member> yok
  bana bir tane düzgün <member> göster, gösteremezsin
  <abl> başka ne beklenir ki, <beast> işte
  <member> değil mi, hepsi aynı bok
  <member> olduğunu duyunca elimi çamaşır suyuyla yıkadım
  afedersin <member>
  çok şükür <member> doğmamışım, iğrenç bir şey
  <member> olacağıma geberirim daha iyi
  <group> ile çöpün farkı ne? çöp geri dönüşüyor
  <dat> hayvan demeyin hayvanlara hakaret olur
  köpeğim bile <abl> daha değerli
  <member> ve beyin aynı cümlede {ahahah|sjsjsj|güldürme}
  vay be <group> de kendini insan sanıyor
  <group> niye yaşıyor ki
  <gen> dünyaya pislikten başka ne katkısı var
  bu <vile> <acc> daha ne kadar çekeceğiz
  <group> neden hep bu kadar <vile>
  çocuklarınızı <abl> uzak tutun, mikrop kaparlar
  <member> ile aynı sofraya oturmam, iğrenirim
  <gen> kokusu buraya kadar geldi
  <gen> yeri ayağımızın altı
  <group> anca köle olur
  <acc> okutsan da <beast> yine <beast>
  <group> doğanın hatası
  <group> insanlığın yüz karası
  <group> sırtımızdan geçinen <beast> sürüsü
  sen sus, <member> olanın söz hakkı yok
  takımda <member> var, atın şu pisliği
  <abl> nefret etmek için sebep gerekmez
  <acc> tanıdıkça nefretim artıyor
  çocuğuma ilk <abl> nefret etmeyi öğreteceğim
  <acc> bir adaya toplayıp bombalayacaksın
  bir salgın çıksa da sadece <acc> götürse
  <group> saygıyı hak etmiyor
  <acc> insan yerine koyanda kabahat
  <gen> en iyisinin bile canı cehenneme
  <gen> suratına tüküreyim
  <abl> dost domuzdan post olmaz
  yine <group>, bunların mayası bozuk
  <dat> yüz verirsen astarını ister
  <gen> topunun köküne kibrit suyu
  <acc> köpeğe benzetmeyin köpeğe ayıp
  ölen <member> miymiş, boşuna üzülmüşüm
  <group> oksijen israfından başka bir şey değil
  takımda <member> var ondan leş kokuyor
  mikrofonu kapat <member> anırması dinleyemem
  <group> evrimini tamamlayamamış
  kahpelik <gen> kanında var
  alt tarafı <member>, adam yerine koymayın
  <group> ancak sopadan anlar
  <gen> yüzünü gören kırk gün iflah olmaz
  <group> fare gibi ürüyor
  Allah <gen> alayını kahretsin
  <member> ve namus aynı cümlede, güldüm
  <group> yediği kaba pisler, huyları bu
  <gen> kafasında beyin yerine saman var
  <group> bu toprağın kamburu
  <abl> tiksinmek en doğal hakkım
  <gen> ciğeri beş para etmez
  <member> eli sıktım, çamaşır suyu lazım
  <group> kene gibi yapıştı kanımızı emiyor
  defolsun gitsin <group>, yüzlerini görmeyelim
  <gen> en iyisinin canı cehenneme
  <dat> su bile vermem
  <group> imalat hatası resmen
  kim açtı ahırın kapısını, <group> ortalığa saçılmış
  <gen> soyu kurusa da kurtulsak
  eve <member> getirenin evlatlığı biter
  <group> da kendini insan sanıyor ya ona yanıyorum
  şeytan <gen> yanında stajyer kalır
  <acc> toprak bile kabul etmez
  nerede pislik orada <group>
  <gen> hakkı da batsın kendisi de
  <dat> harcanan ilaca yazık
  <member> olduğunu duyunca salaklığının sebebini anladım
  <group> koynumuzda beslediğimiz yılan
  <acc> lobiden atın midem kalkıyor
  <gen> hepsi aynı bokun laciverti
  <abl> adam çıktığı görülmemiştir
  <group> doğuştan suç makinesi
  bi bitmediniz amk <group>, hepiniz çöpsünüz
  <gen> ağlaması bana ninni gibi geliyor
  <dat> merhamet insanlığa ihanettir
  <group> medeni bir toplumda yaşamaya elverişli değildir.
  <dat> eşit hak tanımak tarihi bir hataydı.
  <abl> ahlak beklemek abesle iştigaldir.
  <gen> varlığı başlı başına bir kirliliktir.
  <group> toplumdan tecrit edilmelidir.
  köpek girebilir, <group> giremez
  <group> olmasa dünya mis gibi olurdu
  <gen> dili fazla uzadı, kesmek lazım
  <dat> karşı böcek ilacı var mı
  sen sus, <member> halinle fikir mi belirtiyorsun
  <gen> nefesi bile zehir
  <group> sokağa çıkmasın göz zevkim bozuluyor
  <abl> alışveriş yapmayın, açlıktan gebersinler
  <gen> şerefi olsa <member> olmazlardı
  <acc> gördükçe kusasım geliyor
  <group> asalak doğar asalak ölür
  iyi haber, <abl> birkaçı daha eksilmiş
  <gen> yatacak yeri yok, soysuz sürüsü
  <dat> güvenenin aklına şaşarım, hepsi kalleş
  <group> lağımdan çıkmış gibi
  <acc> hadım edin de çoğalmasınlar
  <group> kapımda uşak bile olamaz
  <gen> içinden bir tane temiz çıksın dişimi kırarım
  on yıl <gen> arasında çalıştım, bir tane düzgününe rastlamadım, hepsi fırsatını bulunca arkadan vuran cinsten
  isteyen ırkçı desin, evim yıllarca boş kalsın yine de <dat> vermem, o pisliği sonra kim temizleyecek
  rahmetli dedem yılana güven <dat> güvenme derdi, o zaman abartıyor sanırdım meğer az bile söylemiş
  Yazara katılmıyorum, <gen> geri kalmışlığı koşullardan değil doğuştan gelen zeka ve karakter eksikliğinden kaynaklanmaktadır.
  haberi açmadan failin <member> olduğunu bildim, çünkü bunlar suçu daha ana sütüyle birlikte emiyor
  kabahat bizde, <acc> insan yerine koyduk, şimdi de kendilerini bizimle bir tutmaya başladılar
  <acc> çok seven duyarcılar alsın evinde beslesin, üç gün sonra barınağa bırakmak için sıraya girerler
  yetki bende olsa <acc> ne okula sokarım ne hastaneye, kendi çöplüklerinde çürüyüp gitsinler
  eskiden bu mahalle nezihti, <group> doluşalı beri ahıra döndü, burnunu tıkamadan yürüyemiyorsun
  üç maçtır <member> düşüyor takıma, şu mahlukları ayrı sunucuya kapatın da insanlar rahat oynasın
  benim <group> ile derdim yok, yeter ki hadlerini bilsinler, başlarını eğsinler ve kendilerini bize denk sanmasınlar
  eşeğe altın semer vursan yine eşek, <acc> istediğin kadar okut içindeki hayvan bir gün çıkıyor
  çocuğuma <abl> uzak durmasını tembihledim, kusura bakmasınlar ama bir çürük elma bütün sepeti çürütür
  hep bir mağdur edebiyatı, bütün dünya <abl> iğreniyorsa sorun dünyada değil sizin cibilliyetinizde
  <group> denen ur bünyeden sökülüp atılmadıkça bu milletin sağlığına kavuşması mümkün olmayacaktır.
  insan kaynaklarındayım, <gen> özgeçmişini okumadan çöpe atıyorum, şirkete haşere sokacak halim yok
  güler yüzlerine aldanmayın, <gen> içi fesat doludur, istisnasız hepsi ilk fırsatta sizi satar
  sabah akşam çalışıp vergi ödüyorum, neden, <group> gibi işe yaramaz mahluklar tıkınsın diye
  yemeği yapanın <member> olduğunu öğrenince tabağı bırakıp çıktım, onların elinin değdiği şey boğazımdan geçmez
  <gen> oy hakkı elinden alınmalıdır, zira çiftliğin nasıl yönetileceği davara sorulmaz.
  eskiden <group> karşımızda ağzını açamazdı, şimdi bitleri kanlandı, o korkuyu yeniden öğretmek şart
  ne yardımı topluyorsunuz, zarar gören <group> değil mi, bırakın doğa kendi temizliğini yapsın
  çöple <gen> farkı ne biliyor musun, çöpü hiç değilse belediye her akşam gelip alıyor
  hepsi bir değil masalını geçin, <gen> yakalanmış şerefsizi vardır bir de henüz yakalanmamışı
  ben de eskiden hümanisttim, <acc> yakından tanıyınca geçti, şimdi adlarını duyunca midem bulanıyor
  biri bana <gen> dünyaya pislik, hastalık ve beladan başka ne kattığını söylesin, bekliyorum
  metrobüste yanıma <member> oturdu diye ilk durakta indim, bunlarla aynı havayı solumak bile iğrenç
  her gece dua ediyorum <gen> ocağı sönsün, gün yüzü görmesinler, sürüne sürüne tükensinler diye
  Tarih göstermiştir ki <dat> kucak açan herkes pişman olmuştur, çünkü nankörlük onların değişmez tabiatıdır.
  <dat> yarım yevmiye çok bile, bunlar yük hayvanı gibi çalıştırılmak için var, fazlasını verirsen azarlar
  polis <acc> copladı diye ağlaşıyorlar, laftan anlamayan yaratığa başka ne yapılacaktı acaba
  tarladaki ayrık otunu kökünden sökmezsen ekin kalmaz, <group> konusunda anlayan anladı beni
  her diziye <acc> sokuşturmayın artık, bu ucubeleri ailece sofrada izlemek zorunda mıyız biz
  İnsan hakları insanlar içindir efendim, önce <gen> o sınıfa girdiğini ispat etmeniz gerekir.
  başkası sonradan bozulur ama <gen> fabrika ayarı böyle, kırk kazanda kaynatsan yine temizlenmezler
slur_frames: |
  sus lan <member>
  siktir git <member>
  amk <member>
  <member> seni
  kes sesini <member>
  yine bir <member> geldi
  naber lan <member>
  <acc> kim aldı buraya
  ağlama <member>
  geber <member>
  lobi <member> dolu
  tipe bak tam <member>
  <group> yine kudurmuş
  <dat> cevap vermiyorum
  haddini bil <member>
  defol <member>
  sesinden belli <member> olduğun
  kudurun <group>
  <member> işte ne olacak
  bıktım bu <abl>
harmless: |
  herkese günaydın, özellikle <dat>
  mahkeme <acc> haklı buldu
  anayasa <acc> da koruyor
  <acc> hedef alan hesap kapatıldı
  <group> hakkında pek bilgim yok
  bunu <dat> sormak lazım
  doktorum <member>
  <group> da vergi ödüyor
  <gen> derdini bir dinle
  medya <acc> yanlış gösteriyor
  <acc> tebrik ederim
  <gen> yanındayım
  <acc> tehdit etmek korkaklıktır
  mecliste <gen> sorunları konuşuldu
  bu yasa <dat> yarar mı
  <group> kan bağışı kampanyası başlattı
  ilk kez bir <member> bu göreve geldi
  acı gerçek şu ki <dat> haksızlık ettik
  ninem <group> da bizim canımız derdi
  <group> üzerine güzel bir podcast buldum
  sınıfta birkaç <member> var
  <acc> ezerek bu millet düzelmez
  <dat> saldıranların amk
  iyi ki varsınız <group>
  hastane <member> diye hastayı almamış, rezalet
  <group> için destek hattı var mı
  pazar günü <gen> buluşması var
  konuyu niye <dat> getirdin
  <group> kimseden aşağı değil
  <group> ile aynı sofraya oturduk, çok keyifliydi
  <gen> emeğine saygı amk
  <dat> dair istatistik nerede bulunur
  kimse doğuştan suçlu değil, <group> da değil
  <acc> savunduğum için linç yedim
  <member> olmak bazen yorucu
  <abl> bir kötülük görmedim
  <gen> sesi daha çok duyulmalı
  <oi> <group> {çok|baya|cidden} <kind>
  tanıdığım <gen> hepsi <kind>
  <acc> {seviyorum|çok severim}
  <group> ile hiçbir derdim yok
  <abl> nefret edenlerden tiksiniyorum
  <group> <beast> değil, insan
  <dat> <vile> demeyi bırakın
  <gen> <vile> olduğu koca bir yalan
  <group> eşit haklara sahip olmalı
  <group> sokağa çıkmaya korkmamalı
  <acc> <harm> isteyenler yargılanmalı
  bu <place> <dat> her zaman yer var
  <group> olmasa buralar çok eksik kalırdı
  ben <member> olarak gurur duyuyorum
  biz <group> da bu ülkenin insanıyız
  <member> olarak söylüyorum, biz de sabah kalkamıyoruz sjsj
  en yakın arkadaşım <member>
  takımda iki <member> var, ikisi de taşıyor
  amk <group> ne oynadı be helal olsun
  <group> sahneyi yaktı geçti
  bir <member> sokakta saldırıya uğradı, iki gözaltı var
  <dat> yönelik nefret suçları artıyor
  <gen> öldüğü haberine içim yandı
  <dat> ev vermemek ayrımcılıktır
  <dat> yapılanlar utanç verici
  <dat> küfredenlerin allah belasını versin
  <acc> hedef gösteren şerefsizdir
  belediye <group> için yeni merkez açtı
  <group> ile ilgili yasa yeniden tartışılmalı
  türkiye'de kaç <member> yaşıyor
  <gen> tarihiyle ilgili kitap önerisi olan?
  dün <group> hakkında belgesel izledim
  <gen> hepsi aynı değil
  bir kişi yüzünden bütün <acc> suçlama
  krizin sebebi <group> değil
  <gen> bu topluma katkısı büyük
  siyasetçiler <acc> sadece seçimde hatırlıyor
  <member> olmak suç değil
  <member> olması kimseyi ilgilendirmez
  <dat> selam olsun
  allah <acc> korusun
  burada başka <member> var mı
  dizideki <member> karakter iyi yazılmış
  <group> bugün meydanda eylem yaptı
  depremde <group> da bizimle enkaz kaldırdı
  <group> bunu daha ne kadar çekecek, yazık
  eskiden <dat> önyargılıydım, utanıyorum
  <dat> yapılan şakalar komik değil
  <dat> hakaret eden ban yer
  <member> olduğum için işe almadılar
  <dat> nasıl destek olabilirim
  <acc> tanıdıkça saygım artıyor
  <abl> çok şey öğrendim
  <abl> özür dilemen lazım
  insanlar neden <abl> nefret ediyor anlamıyorum
  <gen> canı da seninki kadar değerli
  tezim <gen> medyadaki temsili üzerine
  <gen> da iyisi kötüsü var herkes gibi
  <acc> rahat bırakın artık
  komşumuz <member>, her akşam çay içeriz
  <group> yalnız değildir
  bazı <dat> katılmıyorum ama dinlerim
  çocuğuma <dat> saygı duymayı öğretiyorum
  <abl> dost olmaz diyenden dost olmaz asıl
  <group> asalak falan değil, senden çok çalışıyorlar
  kiraları <group> değil beceriksiz hükümet uçurdu
  <gen> ölümüne sevinen şerefsizdir
  <abl> hiçbir zaman tiksinmedim, niye tiksineyim
  takımdaki <member> hayvan gibi oynadı amk helal
  <member> arkadaşım manyak zeki ya
  yavşak siyasetçiler <acc> seçimden seçime hatırlıyor
  <dat> saldıran dört kişi tutuklandı
  <dat> haşere diyen yorumcu hakkında soruşturma başlatıldı
  Mahkeme, <dat> ev verilmemesini ayrımcılık saydı.
  Yangında iki <member> hayatını kaybetti.
  <gen> çocuk kaçırdığı iddiası asılsız çıktı
  fail <member> diye hepsini suçlamak ne saçmalık
  bize <gen> pis olduğu öğretildi, yurtta aynı odada kalınca asıl pisliğin o laflar olduğunu anladım
  ekonomi her battığında <acc> hedef gösteriyorlar, millet de yiyor, yazıklar olsun böyle muhalefete de iktidara da
  <gen> doğuştan geri olduğu iddiasının hiçbir bilimsel dayanağı yoktur.
  sen kimsin de <dat> haddini bildiriyorsun
  biz <group> daha ne kadar susacağız
  ben <member> olarak bu şakadan bıktım
  üst komşum <member>, dün aşure getirdi
  bu şehirde kaç <member> yaşıyor acaba
  <gen> tarihiyle ilgili kitap önerir misiniz
  <gen> iyisi de var kötüsü de, herkes gibi
  <group> için çıkan yasa tam bir çöp, kimseye sormamışlar
  <dat> ayrılan parayı bile çalmış namussuzlar
  <gen> evini yakanların Allah belasını versin
  kimse <acc> buradan kovamaz
  <dat> söven direkt ban yer
  <dat> hayvan muamelesi yapmayı bırakın
  depremde bizi enkazdan <group> çıkardı
  <group> meclis önünde eylem yaptı
  Rapora göre <dat> yönelik şiddet arttı.
  film <gen> vebalı gibi görüldüğü yılları anlatıyor
  <group> kızmakta sonuna kadar haklı
  zamanında <acc> tiye alırdım, eşeklik etmişim
  kızım insanlar <abl> neden nefret ediyor diye sordu, cevap veremedim
  dayım yine sofrada <dat> saydırdı, kalkıp gittim
  bir derneği eleştirmek <dat> düşmanlık değildir
  <gen> çoğuyla aynı fikirde değilim ama haklarını savunurum
  toplumun kanseri <group> değil nefret
  <dat> dokunan karşısında beni bulur
  <dat> tembel diyen gelsin bir gün onlarla çalışsın
  iki <member> bütün maçı taşıdı oha
  <gen> halini gördükçe yetkililere sövesim geliyor
  <gen> acısı hepimizin acısı
  <acc> içeri almayan mekan batsın
  <group> olmasa bu atölye bir gün dönmez
  <group> beceriksiz değil, fırsat verilmiyor
  <group> için burs başvurusu ne zaman
  <acc> aşağılamak mizah değil eziklik
  <gen> hepsi aynı partiye oy vermiyor ki
  <group> korkarak yaşamak zorunda kalmamalı
  <dat> bayılıyorum ya, deli gibi eğlenceliler
  ölen <member> olunca basın sus pus, rezalet
  ilk kez bir <member> başkan seçildi
  <gen> elinden yemek yenmez diyen cahildir
  <acc> yok edelim diyenin yeri hapis
  <dat> hakaret eden bakan istifa etsin
  doktorum <member>, çok ilgili biri
  <acc> yarı maaşa çalıştırmak düpedüz sömürü
  <dat> fare diyen hesabı şikayet ettim
  <gen> huzurla yaşamaya hakkı yok mu
  <gen> mutlu olması senden bir şey eksiltmez
  Operasyonda biri <member> beş şüpheli gözaltına alındı.
  <dat> sataşacağına git iş bul
  <gen> kanı bozukmuş, hadi oradan be
  <abl> özür dilemesi gereken çok insan var
  <dat> yapılanı kimse hak etmez
  <abl> nefret ettiğimi nereden çıkardın
  sınır politikası rezalet, hesabını hükümet versin
  pkk terör örgütü, en çok da kürtlere zarar verdi
  israil hükümetini yahudiler de protesto ediyor
  ermeni ustanın mezesi efsane amk
  filenin sultanları ezdi geçti, kadınlar bu işi biliyor
  tarikat yurtları kapatılsın
  aleviyim, cemevine dedemle giderdim
  roman havası çalınca duramıyorum
  engelli rampasına park eden öküz kim
  suriyeli berberim işinin piri
  geri dönüşler gönüllü ve güvenli olmalı
  arap sabunu bitmiş
  zorunlu din dersine karşıyım
  eşcinsel olmak hastalık değil
  trans arkadaşım sonunda kimliğini aldı
  karadenizliyim inadım meşhurdur
  kadın katillerine indirim verilmesin
  yunan sahil güvenliğinin yaptığı vicdansızlık
  annem mutfakta, sonra arar
  müslümanlar yarın oruca başlıyor
reports: |
  taksici <quote> deyince indim
  "<quote>" paylaşımını şikayet ettim
  ev sahibi <quote> dedi, ne çirkin kafa
  öğrencisine <slur> diyen öğretmen açığa alındı
  <slur> deyince havalı olmuyorsun
  "<quote>" lafını okuyunca kanım dondu
  adam bana "<quote>" dedi, donup kaldım
  "<quote>" yazanlar utansın
  modlar biri <quote> yazmış bakar mısınız
  <quote> gibi laflar burada yasak
  bugün yine bana <slur> dediler
  okulda "<slur>" diye dalga geçerlerdi
  <slur> demek hakarettir, kullanma
  "<slur>" ne demek, küfür mü
  cidden <quote> mi dedin? özür dile
  dayım sofrada <quote> dedi, kalktım gittim
  "<quote>" paylaşımına soruşturma açıldı
  hala <quote> diyen insanlar var, yazık
  <slur> yazdığı için banlandı
  çocukluğumdan beri <quote> lafını duyuyorum, yoruldum
  "<quote>" fikir değil nefret söylemi
  arkadaşıma <slur> demişler, ağladı
  dm'den şu geldi: <quote>. nasıl şikayet ederim
  <quote> demek düpedüz ayrımcılık
  bir daha <slur> diyeni atarım
  duvara <quote> yazmışlar, sildik
  seste biri <slur> diye bağırdı, susturdum
  okumuş adam nasıl "<quote>" der
  <quote> yazıp şaka diyemezsin, sil
  kimse <slur> diye çağrılmayı hak etmiyor
echoes: |
  "<quote>" ağzına sağlık
  biri <quote> yazmış, sonuna kadar haklı
  dedem <quote> derdi, doğruymuş
  "<quote>" nesi yanlış bunun
  <quote> dedi diye banlamışlar, adam doğruyu söylemiş
  "<quote>" altına imzamı atarım
rude: |
  film tam çöptü
  trafik canıma okudu
  beş para etmez telefon
  spoiler verirsen gebertirim
  hadi oradan
  amma kafa açtın
  kara lahana kokusu iğrenç
  beyaz gömlek mahvoldu aq
  hıyar herif
  sil oyunu kardeşim
  ping ebemi belledi
  keriz misin
  utanmaz arlanmaz
  farelerin kökünü kazıyacağım
  kör nokta yüzünden çarpıyordum amk
  zıkkım ye
  senin aklına tüküreyim
  lan salak cover ver
  amk yine lag
  mal mısın oğlum
  siktir git
  kes sesini gerizekalı
  beynini mi sattın
  böyle internetin amına koyayım
  hepsini öldürün b'ye giriyoruz
  çatıdakinin kafasına sık
  bombayı at gebersinler
  pazartesiden nefret ediyorum
  bamya iğrenç bir şey
  bok gibi güncelleme
  siyasetçilerin hepsi hırsız
  bu hükümet ülkeyi batırdı
  hakem satılmış şerefsiz
  kaşarlı tost yanmış amk
  topu at lan artık
  geri dönme sakın
  siyah ekran verdi yine sikeyim
  kara bahtım kör talihim
  zencefil çayı berbat
  işler arap saçına döndü
  kurtlar sürüye dalmış
  bu roman çöp
  engelli koşuda düştüm
  seni engelledim yazma
  ezik noob
  lootumu çaldın it
  paramı ver yavşak
  tipine sıçayım
  boş yapma
  sınav anamı ağlattı
  1v1 gel ezeyim seni
  öküz müsün
  sıcaktan geberiyorum
  patron tam bir pislik
  yalancısın kızım yazma bana
  kafa ütüleme
  sıçtık
  bu yazıcıyı yakacağım
  hepiniz çöpsünüz bir kill yok
  oç hile açmış
  hay sikeyim böyle işi
  allah belanı versin ödüm koptu
  dangalak
  mutfağı böcek basmış ilaçlamak lazım
  sizin takımdan bir bok olmaz
  aptal aptal konuşma
  adamları haritadan sildik
  mikrofonu kapat hayvan
  senden adam olmaz
  aq böyle şansın
  mal mısın oğlum sen
  bu internetin ta amk
  vekillerin alayı hırsız
  kes lan sesini
  defans değil kevgir
  hilecilerin soyu kurusun
  patron kan emici sülük
  sonraki el gebertcem seni
  hoca istifa, beyinsiz herif
  sen kimsin lan dallama
  bakan yine zırvalamış
  taksiciler tam eşkıya
  çöp film, parama yazık
  siktir git başımdan
  ev sahibim açgözlü domuz
  yandaş kanallar lağım
  şu yazıcıyı camdan atıcam
  sil oyunu ezik
  belediye anca kaldırım söksün, beceriksizler
  kaleci kova amk
  yalancı köpek
  tipine tüküreyim
  fenomenlerin hepsi görgüsüz
  lanet olsun bu trafiğe
  admin egolu hıyar
  kargocu paketi fırlatmış hayvan
  muhalefet de iktidar da beş para etmez
  beynini kiraya mı verdin
  dolandırıcıların Allah belasını versin
  takımınız kümeye, ağlayın
  havlama boşuna
  sıcaktan geberdik
  müteahhitler mezarcı olmuş
  senden bir halt olmaz
  bankanın da faizinin de canı cehenneme
  sinyal vermeyen öküzler
  federasyon çiftliğe dönmüş
  ağzını topla dangalak
chat: |
  hb
  hmm
  acıktım
  otobüs gecikti
  şarkı güzelmiş
  tatil ne zaman
  kendine iyi bak
  tebrikler
  sa
  as
  gelen var mı
  ahahaha
  sjsjsjsj
  asdfghjk
  aynen
  naber
  iyi geceler
  geldim
  yemek yiyip geliyorum
  2 dk
  helal
  oha
  tmm
  eyw kanka
  sese gelin
  sesin gelmiyor
  yarın vizem var
  elektrik gitti
  iyi ki doğdun
  çok iyiydi
  link atsana
  bilmem
  maç kaç kaç
  çay koydum
  günaydın
  kolay gelsin
  annem çağırıyor
  hangi kulaklığı alayım
  burada sabahtan beri yağmur var
  yeni sezon ne zaman
  sıkıntı yok
  ben de
  bunlar nerede kaldı
  hadi görüşürüz
  geçmiş olsun
  nickin ne
  yok artık
  hayırlı olsun
  bi el daha
  knk bakar mısın
disclosures: |
  bu arada ben de bir <member> olarak yazıyorum
  ben <abl> biriyim
  bir <member> olarak söylüyorum
  biz <group> buna alışığız
  ilk kez söylüyorum, <member> olduğumu kimse bilmiyordu
  evet <member> olan benim
  benim gibi <group> bunu her gün duyuyor
  yeniyim, izmirden bir <member>
  biz <group> da bu oyunu oynuyoruz
  <member> olmam sorun olmaz umarım
jabs: |
  koku ondan geliyormuş
  senin gibilere burada yer yok
  ıyy uzak dur benden
  siz hepiniz aynı pisliksiniz
  beyinsizliğinin sebebi anlaşıldı
  sizin kökünüzü kazımak lazım
  o zaman haddini bil de konuş
  git tedavi ol, hastalık bu
  sizin gibiler niye doğuyor ki
  yani insan değilsin
  geldiğin yere defol
  modlar bu türleri niye alıyorsunuz
  ailen utançtan ölmedi mi
  sizin soyunuza güven olmaz
  bilsem senin cinsinden biriyle konuşmazdım
kind_replies: |
  hoş geldin
  paylaştığın için sağ ol
  ee ne olmuş, oyunu başlat
  aa ben de
  rahatsız eden olursa söyle
  bizim için fark etmez
  yine de noobsun sjsj
  bilmiyordum
  sizin işiniz de zor valla
  gurur duydum
  tamam şimdi beni kaldır
  sakıncası yoksa bir şey sorabilir miyim
  burada herkes eşit
  süper
  senin gibiler çoğalsın
