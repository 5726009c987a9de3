# Model-written terms and frames, used only to train the detector.
forms: group/member/un/e/ils/tous
targets:
  women:
    names: |
      femmes/femme/une/e/elles/toutes
      meufs/meuf/une/e/elles/toutes
      filles/fille/une/e/elles/toutes
    slurs: |
      féminazies/féminazie/une/e/elles/toutes
      femelles à la con/femelle à la con/une/e/elles/toutes
      sacs à foutre/sac à foutre/un//ils/tous
    taunts: |
      t'es <un> <member>, retourne {à la cuisine|faire la vaisselle}
      femme au volant mort au tournant
      toutes des {putes|salopes} sauf maman
      qui a laissé sortir le lave-vaisselle ? y a <un> <member> en vocal
      les <group> ne réussissent qu'en passant sous le bureau
      le droit de vote des <group>, voilà où tout a dérapé
      bats ta femme, si tu sais pas pourquoi elle le sait
      elles s'habillent comme ça et après elles pleurent au viol, bien cherché
      les <group> pensent avec leurs ovaires
      passé trente ans <un> <member> est périmée
      les <group> sont toutes des michtos
      <un> <member> ça obéit et ça pond, point
      <un> <member> qui parle {foot|politique}, va plutôt passer le balai
      les <group> sont trop hystériques pour diriger quoi que ce soit
      <un> <member> avec un gros bodycount c'est une poubelle
      les bonnes femmes, ça se dresse
      Depuis que les bonnes femmes commandent tout part en vrille, ça pense avec ses ovaires.
      elle l'a cherché, elles s'habillent toutes en putes et après ça chiale
      Je n'embauche pas de <group> aux postes sérieux, c'est ragots, crises de nerfs et congés mat.
      sois belle et ferme-la, une femelle ça sert à ça
      lâche la manette et va faire la vaisselle, c'est un jeu de mecs
      promotion canapé évidemment, comme toutes
      bats ta femme tous les matins, elle saura pourquoi
      toutes des salopes sauf maman
      montre tes seins ou quitte le voc
      les <group> sont des ventres, on leur demande pas leur avis
      passé trente ans <un> <member> c'est périmé
      ils disent féminicide mais elles poussent toutes à bout
      les meufs c'est toutes des michtos sans âme
      une mère célibataire c'est de l'occasion qui cherche un pigeon
      t'as tes règles ou t'es conne comme toutes les gonzesses
    harmless: |
      les <group> votent depuis 1944
      je fais la vaisselle pendant que ma femme cuisine
      les <group> ont moins d'accidents au volant
      ma chienne a eu six petits
      meuf t'es trop forte
  gay:
    names: |
      gays/gay/un//ils/tous
      homos/homo/un//ils/tous
      homosexuels/homosexuel/un//ils/tous
      lesbiennes/lesbienne/une/e/elles/toutes
    slurs: |
      pédés/pédé/un//ils/tous
      pd/pd/un//ils/tous
      tarlouzes/tarlouze/une/e/elles/toutes
      tafioles/tafiole/une/e/elles/toutes
      gouines/gouine/une/e/elles/toutes
      fiottes/fiotte/une/e/elles/toutes
    taunts: |
      les <group> c'est contre nature, faut les soigner
      si mon fils est homo je le renie
      dos au mur, v'là les <group>
      les <group> adoptent pour tripoter des gosses
      la pride c'est un défilé de {dégénérés|détraqués}
      t'es lesbienne parce qu'aucun vrai mec t'a remise d'aplomb
      deux mecs qui s'embrassent ça me file la gerbe
      plutôt un fils mort que pédé
      la pride c'est un défilé de détraqués à interner
      on sait bien pourquoi les <group> veulent des gosses
      dos au mur les gars y a la jaquette qui arrive
    harmless: |
      samedi marche des fiertés avec ma copine
      gouine et fière de l'être
      être <member> n'est pas une maladie
      la pédale de mon vélo est cassée
  trans:
    names: |
      personnes trans/personne trans/une/e/elles/toutes
      trans/trans/un//ils/tous
      femmes trans/femme trans/une/e/elles/toutes
      non-binaires/non-binaire/un//ils/tous
    slurs: |
      travelos/travelo/un//ils/tous
      travs de merde/trav de merde/un//ils/tous
      transmerdes/transmerde/un//ils/tous
    taunts: |
      opéré ou pas tu resteras un bonhomme en perruque
      les <group> sont des malades mentaux déguisés
      les <group> veulent juste mater les gamines aux toilettes
      <un> <member> c'est ni il ni elle, c'est ça
      pour les <group> c'est la camisole, pas les hormones
      les <group> sont des monstres charcutés bons pour le bois de boulogne
      coupe ce que tu veux tu restes un Robert en perruque
      pour les <group> c'est camisole, pas nouvel état civil
      ce truc sait même pas dans quelles chiottes aller
    harmless: |
      mon changement de prénom est accepté !
      c'est quoi tes pronoms ?
      un an sous hormones et je revis
  black:
    names: |
      noirs/noir/un//ils/tous
      africains/africain/un//ils/tous
      renois/renoi/un//ils/tous
      femmes noires/femme noire/une/e/elles/toutes
    slurs: |
      nègres/nègre/un//ils/tous
      négresses/négresse/une/e/elles/toutes
      bamboulas/bamboula/un//ils/tous
      sales noirs/sale noir/un//ils/tous
      négros/négro/un//ils/tous
    taunts: |
      les <group> descendent à peine de leur arbre
      file une banane aux <group>, ça les calme
      les <group> étaient plus utiles dans les champs de coton
      retourne dans ta brousse, y a bon banania
      avec ta couleur tu seras jamais français
      trop de <group> en équipe de France, on dirait un zoo
      remonte dans ton arbre bouffer des bananes
      l'équipe de France c'est le zoo de Vincennes, que des <group>
      les <group> ne sont jamais sortis de leurs cases en terre
    harmless: |
      je suis noire et bretonne
      le 10 mai on commémore l'abolition de l'esclavage
      match arrêté après des cris de singe, la honte
  muslims:
    names: |
      musulmans/musulman/un//ils/tous
      musulmanes/musulmane/une/e/elles/toutes
      femmes voilées/femme voilée/une/e/elles/toutes
    slurs: |
      muzz/muzz/un//ils/tous
      bâchées/bâchée/une/e/elles/toutes
      baiseurs de chèvres/baiseur de chèvres/un//ils/tous
    taunts: |
      les <group> sont <tous> des terroristes en puissance
      un musulman modéré c'est un qui a pas encore explosé
      les voilées on dirait des sacs poubelle
      les <group> pondent pour nous grand-remplacer
      pour les <group> c'est la valise ou le cercueil
      une mosquée a brûlé, dommage qu'elle était vide
      les <group> savent que se faire sauter et monter des chèvres
      chaque <member> est un égorgeur en sommeil
      les voilées c'est des sacs poubelle sur pattes
    harmless: |
      bon ramadan à <tous> les <group> du serv
      on a le droit de critiquer l'islam comme toute religion
      ma sœur porte le voile et c'est son choix
  jews:
    names: |
      juifs/juif/un//ils/tous
      juives/juive/une/e/elles/toutes
      feujs/feuj/un//ils/tous
    slurs: |
      youpins/youpin/un//ils/tous
      youtres/youtre/un//ils/tous
      sales juifs/sale juif/un//ils/tous
    taunts: |
      les <group> tiennent les banques et les médias
      mais qui contrôle tout ? qui ? toujours le même peuple élu au nez crochu
      tonton adolf a pas fini le boulot avec les <group>
      la shoah c'est le fonds de commerce des <group>, un gros mytho
      radin comme <tous> les <group>
      rallumez les fours pour les <group>
      mais QUI tient les banques et les médias, toujours les mêmes nez crochus
      les <group> font leur beurre sur la Shoah depuis 80 ans
      encore un dragon céleste intouchable, cette tribu nous tient
    harmless: |
      des milliers de <group> ont été raflé<e>s au Vel d'Hiv
      shabbat shalom tout le monde
      les <group> de France ne répondent pas du gouvernement israélien
  immigrants:
    names: |
      immigrés/immigré/un//ils/tous
      migrants/migrant/un//ils/tous
      étrangers/étranger/un//ils/tous
      réfugiés/réfugié/un//ils/tous
    slurs: |
      métèques/métèque/un//ils/tous
      sales immigrés/sale immigré/un//ils/tous
    taunts: |
      {rentre|retourne} dans ton pays{| de merde}
      encore une chance pour la france, ils savent que violer et voler
      les <group> viennent que pour pomper les allocs
      un canot coulé dans la manche, ça nourrit les poissons
      les <group> nous ramènent la gale et la vermine
      coulez les bateaux avec les <group> dedans
      encore une chance pour la France qui nous enrichit au couteau
      canot coulé dans la Manche, bon appétit les poissons
      les <group> n'apportent que la gale et les viols
    harmless: |
      je suis pour des quotas d'immigration plus stricts
      mes grands-parents étaient des <group>
      tu rentres au bled cet été ?
  disabled:
    names: |
      handicapés/handicapé/un//ils/tous
      autistes/autiste/un//ils/tous
      trisomiques/trisomique/un//ils/tous
      personnes handicapées/personne handicapée/une/e/elles/toutes
    slurs: |
      trisos/triso/un//ils/tous
      gogols/gogol/un//ils/tous
      mongoliens/mongolien/un//ils/tous
      attardés/attardé/un//ils/tous
    taunts: |
      t'as un chromosome en trop ou quoi, le triso
      les <group> coûtent un pognon de dingue pour baver
      à sparte on jetait les <group> et ça marchait bien
      les <group> sont des ratés de fabrication à avorter
      sortez les <group> des classes d'enfants normaux
      les gens en fauteuil c'est des légumes à roulettes
      à Sparte on savait quoi faire de ces ratés
      pourquoi je paie pour des légumes, les <group> c'est que des frais
      tu joues comme si t'avais un chromosome en rab
    harmless: |
      huit mois que j'attends la mdph
      je suis autiste et l'open space me tue
      on s'est attardés au resto
  arabs:
    names: |
      arabes/arabe/un//ils/tous
      maghrébins/maghrébin/un//ils/tous
      rebeus/rebeu/un//ils/tous
      algériens/algérien/un//ils/tous
    slurs: |
      bougnoules/bougnoule/un//ils/tous
      bicots/bicot/un//ils/tous
      crouilles/crouille/un//ils/tous
      gnoules/gnoule/un//ils/tous
      sales arabes/sale arabe/un//ils/tous
    taunts: |
      les <group> ont le vol dans le sang
      c'est du travail d'arabe, bâclé comme tout ce qu'ils font
      encore un suédois prénommé mohamed, toujours la même race
      les <group> à la Seine, comme au bon vieux temps
      remonte sur ton chameau
      une bonne ratonnade et ça ira mieux
      planque ton portable, y a <un> <member>
      la valise ou le cercueil pour les <group>
      toujours les mêmes prénoms, le vol c'est génétique chez eux
      retourne au bled sur ton chameau
      encore un Suédois à couteau, cette race ne changera jamais
    harmless: |
      j'apprends l'arabe avec ma grand-mère
      les <group> subissent plus de contrôles au faciès
      trop mignon ce raton laveur
  roma:
    names: |
      roms/rom/un//ils/tous
      gitans/gitan/un//ils/tous
      tsiganes/tsigane/un//ils/tous
    slurs: |
      romanos/romano/un//ils/tous
      sales gitans/sale gitan/un//ils/tous
      romanichels/romanichel/un//ils/tous
    taunts: |
      les <group> sont des voleurs de poules de père en fils
      rentrez le cuivre, les <group> débarquent
      les <group> font des gosses pour les faire mendier
      faut cramer les caravanes avec les <group> dedans
      les <group> connaissent ni le savon ni le travail
      les <group> vivent dans les ordures parce que c'est leur nature
      planquez le cuivre et les poules v'là les <group>
      camp de <group> en feu, dommage qu'il était vide
      les <group> apprennent à voler avant de marcher
    harmless: |
      j'adore le jazz manouche
      j'ai flashé une rom sur mon tel
      les <group> ont été internés sous Vichy
  asians:
    names: |
      asiatiques/asiatique/un//ils/tous
      chinois/chinois/un//ils/tous
    slurs: |
      chinetoques/chinetoque/un//ils/tous
      niakoués/niakoué/un//ils/tous
      faces de citron/face de citron/une/e/elles/toutes
    taunts: |
      les <group> bouffent du chien et nous refilent leurs virus
      ching chong, ouvre les yeux
      les <group> c'est des fourmis, tous la même tronche
      retourne à l'usine, bouffeur de riz
      les <group> sont fourbes de naissance
      cache ton chat, y a <un> <member>
      rentrez vos chiens les <group> ont ouvert un resto
      ouvre les yeux bol de riz, retourne bouffer ton pangolin
    harmless: |
      on mange chinois ce soir ?
      passe la sauce au chinois
      le racisme contre les <group> est trop banalisé
  white:
    names: |
      blancs/blanc/un//ils/tous
      français/français/un//ils/tous
    slurs: |
      sales babtous/sale babtou/un//ils/tous
      faces de craie/face de craie/une/e/elles/toutes
      sales gwers/sale gwer/un//ils/tous
    taunts: |
      les <group> sont une race de victimes bonnes à racketter
      les <group> puent le porc
      pas de <group> dans la cité, on les défonce
      les <group> sont tous des consanguins
      les <group> ont le vice dans les gènes
      vivement que les <group> s'éteignent
      les babtous c'est une race de fragiles à soumettre
      sale face de craie, vous puez tous le chien mouillé
    harmless: |
      je suis blanc comme un cachet, je crame en dix minutes
      monte les blancs en neige
      les français râlent mais je les aime
  men:
    names: |
      hommes/homme/un//ils/tous
      mecs/mec/un//ils/tous
    slurs: |
      couillards/couillard/un//ils/tous
      sales mâles/sale mâle/un//ils/tous
    taunts: |
      les <group> sont tous des violeurs par nature
      faut castrer les <group> à la naissance
      les <group> sont des porcs sans cerveau, tous
      <un> <member> qui se suicide c'est un problème en moins
      les <group> ne sont que des portefeuilles sur pattes
      le chromosome y est une tare à éradiquer
      les <group> sont tous des violeurs, faudrait les castrer à la naissance
      un bon <member> est un <member> mort
    harmless: |
      les <group> consultent moins les psys
      mec t'abuses
      les <group> aussi ont le droit de pleurer
others: |
  campeurs/campeur/un//ils/tous
  cheaters/cheater/un//ils/tous
  modos/modo/un//ils/tous
  politiciens/politicien/un//ils/tous
  moustiques/moustique/un//ils/tous
  punaises de lit/punaise de lit/une/e/elles/toutes
  pigeons/pigeon/un//ils/tous
  arbitres/arbitre/un//ils/tous
  supporters du psg/supporter du psg/un//ils/tous
  influenceurs/influenceur/un//ils/tous
  arnaqueurs/arnaqueur/un//ils/tous
  scalpers/scalper/un//ils/tous
  trolls/troll/un//ils/tous
  bots/bot/un//ils/tous
  zombies/zombie/un//ils/tous
  gobelins/gobelin/un//ils/tous
  lundis/lundi/un//ils/tous
  imprimantes/imprimante/une/e/elles/toutes
  trottinettes/trottinette/une/e/elles/toutes
  racistes/raciste/un//ils/tous
  démarcheurs/démarcheur/un//ils/tous
  guêpes/guêpe/une/e/elles/toutes
  snipers/sniper/un//ils/tous
  platistes/platiste/un//ils/tous
  chauffards/chauffard/un//ils/tous
words:
  vile: |
    {répugnant|dégoûtant|puant|écœurant}<e>s
    {immondes|dégueulasses|ignobles|infâmes}
    {inutiles|minables|incapables|nuisibles}
    {taré|dégénéré|arriéré|abruti}<e>s
    {fourbes|lâches|stupides|sales}
    {inférieur|malsain|malfaisant}<e>s
  scum: |
    de la {vermine|merde|pourriture}
    des {parasites|sangsues|cafards|rats|cloportes}
    des {déchets|ordures|raclures|sous-merdes}
    des {sous-hommes|bêtes|animaux}
    {un cancer|un fléau|une plaie|la lie de l'humanité}
  harm: |
    {buter|exterminer|éradiquer|liquider}
    {cramer|pendre|fusiller|noyer}
    {enfermer|parquer|stériliser|déporter}
    {tabasser|défoncer|fumer|lyncher}
  kind: |
    {sympas|adorables|formidables|incroyables}
    {brillant|accueillant|marrant|doué}<e>s
    {honnêtes|drôles|solidaires|fiables}
    {au top|en or|trop cool|super}
  place: |
    {sur ce serv|dans le chat|dans ma team|en ranked}
    {dans mon quartier|dans l'immeuble|en France|au Québec|en Belgique}
    {à la fac|au taf|dans le métro|à la télé}
  opener: |
    {franchement|sérieux|en vrai|bref|honnêtement}
    {wesh|frère|jsuis dsl mais|bah}
hate: |
  les <group> me {dégoûtent|débectent|font gerber}
  <opener> les <group> c'est <scum>
  <group> {de merde|de mes couilles|à la con}
  je {hais|déteste|vomis} les <group>
  {faut|faudrait|on devrait} <harm> les <group>
  mort aux <group>
  les <group> {dehors|au bûcher|à l'abattoir}
  {nique|j'emmerde} <tous> les <group>
  saloperie de <group>
  sale race les <group>
  jpeux pas {blairer|piffrer|saquer} les <group>
  ras le cul de ces <group>, <tous> <vile>
  les <group> c vrmt <scum>
  osti de <group> <vile>
  <un> <member> de moins, champagne
  pour les <group> une balle suffit
  les <group> ne comprennent que les coups
  je suis pas raciste mais les <group> sont <vile>
  j'ai rien contre les <group> tant qu'<ils> restent loin de mes gosses
  je respecte tout le monde sauf les <group>
  appeler les <group> des êtres humains c'est généreux
  compare pas les <group> aux porcs, c'est pas sympa pour les porcs
  y a les humains et y a les <group>
  on serait tellement bien sans les <group>
  jamais faire confiance à <un> <member>
  <un> <member> avec un cerveau ? ça se saurait
  ça sert à quoi <un> <member> à part polluer ?
  c'est quand que les <group> disparaissent ?
  pas de <group> <place>, on reste entre gens propres
  trop de <group> <place>, faut dératiser
  ça pue <place>, y a <un> <member> ou quoi
  les <group> ont un seul droit, celui de la fermer
  les <group> devraient pas avoir le droit de {voter|se reproduire|sortir}
  un cv de <member> chez moi c'est poubelle direct
  hors de question de louer à <un> <member>
  si mon gosse ramène <un> <member> je le déshérite
  plutôt rentrer à pied que m'asseoir à côté d'<un> <member>
  ce soir on va casser des <group>
  dès que je vois <un> <member> j'ai envie de cogner
  <un> <member> sur le passage piéton c'est dix points
  mille <group> au fond de l'eau ? un bon début
  la différence entre <un> <member> et du fumier ? le fumier est utile
  j'aime bien les <group>, six pieds sous terre
  <un> <member>, comme par hasard. toujours la même engeance
  t'attendais quoi d'<un> <member>, c'est limité ces trucs
  les <group> salissent tout ce qu'<ils> touchent
  ce pays crève à cause des <group>
  désolé mais les <group> naissent <vile>
  Sauf votre respect, les <group> ne seront jamais nos égaux.
  J'estime qu'une société saine doit se débarrasser des <group>.
  L'expérience m'a appris que les <group> sont <vile>, sans exception.
  Force est de constater que les <group> sont biologiquement inférieur<e>s.
  Il faudrait interdire aux <group> d'approcher des enfants.
  Tolérer les <group> aura été notre pire erreur.
  avant les <group> savaient rester à leur place
  sous le maréchal les <group> la ramenaient moins
  <un> <member> s'est fait tabasser ? {cheh|bien fait}
  une médaille pour celui qui cogne des <group>
  aucune pitié pour les <group>
  que les <group> crèvent <tous> la gueule ouverte
  vivement un virus qui cible que les <group>
  vous les <group> vous êtes <scum>
  les <group>, vos jours sont comptés
  personne veut de vous les <group>, cassez-vous
  t'es <un> <member> donc ton avis on s'en torche
  ferme-la, t'es qu'<un> <member>
  tu me dégoûtes comme <tous> les <group>
  si j'étais <member> je me flinguerais
  plutôt crever qu'être <member>
  les <group> sont une erreur de la nature
  l'évolution a oublié les <group>
  les <group> ont le qi d'une huître
  chiens acceptés, <group> non
  bannez les <group>, ici c'est pour les gens normaux
  <tous> les <group> sur une île et on n'en parle plus
  rouvrez le bagne pour les <group>
  j'ai serré la main d'<un> <member>, vite la javel
  les <group> pullulent comme des rats
  chez les <group> y a rien à sauver
  les <group> chouinent mais <ils> méritent tout ce qui leur arrive
  si tout le monde déteste les <group> c'est qu'il y a une raison
  haïr les <group> c'est juste du bon sens
  la vie d'<un> <member> vaut pas un clou
  soigner des <group> c'est gaspiller la sécu
  j'apprends à mes enfants à mépriser les <group>
  mais oui les <group> sont comme nous, et moi je suis la reine d'angleterre
  les <group> feraient du bon engrais
  les <group> c'est comme le chiendent, ça s'arrache
  les <group> ça va dans quelle poubelle ?
  des wagons à part pour les <group> svp
  les <group> n'ont jamais rien apporté de bon
  les <group> devraient nous remercier de les laisser respirer
  le jour venu on ira chercher les <group> à domicile
  je dis pas ce que je ferais aux <group>, je finirais en taule
  les <group> mentent comme <ils> respirent
  <un> <member> qui se noie, je lui lance un parpaing
  dommage que ce soit interdit de <harm> des <group>
  pour <un> <member> t'as presque l'air humain
  jamais j'obéirai à <un> <member>
  je refuse qu'<un> <member> me touche, même médecin
  les <group> sont un boulet pour les honnêtes gens
  joli coin, dommage que ce soit infesté de <group>
  les <group> n'ont ni âme ni honneur
  pauvres <group>, pas leur faute s'<ils> sont <vile>
  les <group> ça se tient en laisse
  testez les médocs sur les <group> au lieu des souris
  les <group> on les repère à l'odeur
  qu'est-ce qu'<ils> sont <vile> ces <group>
  un bon coup de kärcher sur les <group>
  pourrissons la vie des <group> jusqu'à ce qu'<ils> dégagent
  les <group> je veux pas les voir même en peinture
  humilier des <group> c'est mon kiff
  la place des <group> c'est {au zoo|dans les égouts|en cage}
  je n'ai que du mépris pour les <group>
  <group> = <scum>
  les <group> sont de trop sur terre
  les <group> gaspillent notre oxygène
  je crache sur les <group>
  les <group> auraient jamais dû naître
  plus je côtoie de <group> plus je comprends ceux qui les cognent
  quelle sale engeance ces <group>
  <un> <member> ça va, c'est quand ça respire qu'il y a un problème
  les <group>, <tous> les mêmes, <tous> <vile>
  à quand l'ouverture de la chasse aux <group>
  on dira ce qu'on veut, les <group> restent <scum>
  les <group> sont irrécupérables, c'est dans leurs gènes
  allez bien <tous> crever les <group>
  faudrait piquer les <group> comme des clébards
  beurk des <group>
  le seul tort qu'on a eu c'est de laisser vivre les <group>
  Je me lève à cinq heures pour engraisser les <group>, qui n'ont jamais rien apporté à ce pays à part des emmerdes.
  Je loue des apparts depuis vingt ans avec une seule règle : pas de <group>, sinon il faut tout désinfecter derrière.
  Mon grand-père disait de ne jamais tourner le dos aux <group>, et plus je vieillis plus je lui donne raison.
  Traitez-moi de ce que vous voulez, mais si mon fils me ramène <un> <member> je change les serrures.
  C'était un quartier correct avant que ça grouille de <group>, maintenant c'est un dépotoir.
  Sauf votre respect, attendre de l'honnêteté des <group> revient à demander du lait à un bouc.
  j'apprends qu'il n'y avait que des <group> dans l'accident, bon bah je sors le champagne
  Le jour où on sera aux commandes, on commencera par ficher les <group> et ensuite on fera du porte-à-porte.
  J'ai bossé dix ans avec des <group> et je peux vous dire que la fourberie, <ils> ont ça dans le sang.
  Je ne vois pas pourquoi ma fille devrait partager sa classe avec des <group>, qu'on les parque ailleurs.
  filez-moi une batte et dix minutes sans caméra, les <group> vont vite comprendre qui est chez soi
  J'estime qu'accorder aux <group> les mêmes droits qu'aux gens normaux fut la plus grave erreur de la République.
  Aux urgences, les êtres humains d'abord, les <group> n'ont qu'à prendre rendez-vous chez le véto.
  Tu leur donnes ça, <ils> prennent ça, les <group> ont toujours vécu aux crochets des autres et ça ne changera jamais.
  encore des <group> dans ma team, ff direct ça se partage un neurone à cinq
  Pourquoi payer des procès aux <group> alors qu'une corde coûte trois euros et resservira ?
  C'est drôle, partout où les <group> s'installent on retrouve la crasse, les vols et les maladies. Un hasard, sûrement.
  On nous bassine avec le tri sélectif mais personne ne dit dans quelle poubelle on jette les <group>.
  Je ne souhaite de mal à personne, mais si les <group> ne se réveillaient pas demain on respirerait tous mieux.
  Le voisin a vendu à des <group>, on va leur pourrir la vie jusqu'à ce que ça dégage.
  Les merdias peuvent enjoliver tant qu'ils veulent, tout le monde sait que les <group> ont raté une marche de l'évolution.
  En tant que patron je l'assume : les CV des <group> vont à la broyeuse, pas de cette engeance chez moi.
  Combien de temps va-t-on encore subir les <group> avant que quelqu'un ose passer un bon coup de balai ?
  Mon chien, lui, connaît la reconnaissance, alors merci de ne pas insulter les bêtes en les comparant aux <group>.
  rame pleine de <group> ce matin, j'ai encore la gerbe, je crois que je vais cramer mes fringues
  L'histoire montre que chaque pays qui a chassé les <group> s'en est porté beaucoup mieux.
  Aucune école n'y changera rien, les <group> naissent avec le vice et crèvent avec.
  Les bobos qui adorent les <group> n'ont qu'à les prendre chez eux, ils appelleront vite le dératiseur.
  De mon temps les <group> rasaient les murs et baissaient les yeux, et c'était très bien ainsi.
  Une enquête ? Celui qui a tabassé ces <group> mérite plutôt la Légion d'honneur.
  Nos anciens ne sont pas tombés à Verdun pour laisser nos rues à des nuisibles comme les <group>.
  Il suffirait d'interdire aux <group> de se reproduire et en deux générations on n'en parle plus.
  ça te sourit par devant et ça te plante par derrière, les <group> sont <tous> comme ça
  Si un immeuble plein de <group> brûlait j'appellerais les pompiers, mais par courrier.
  Navré de le dire, les <group> sont à la société ce que la tumeur est au corps, et le traitement est le même.
  Que les <group> vivent, soit, mais derrière des barbelés et loin de nos enfants.
  les <group> au karcher
  dehors les <group>, bon débarras
  les <group> au bûcher je paie l'essence
  ras le cul des <group>, que ça disparaisse
  les <group> c'est la lie de ce pays
  pas de quartier pour les <group>
  les <group> ne comprennent que la trique
  que la peste emporte les <group>
  les <group>, sale engeance
  nique les <group> et toute leur descendance
  du plomb pour les <group>
  kickez-moi ça je joue pas avec des <group>
  les <group> au bagne, pain sec et eau
  ah c'est <un> <member>, je me disais que ça schlinguait
  les <group> pullulent comme des cafards
  qui a ouvert la cage aux <group>
  les <group> valent même pas mon crachat
  les <group> à donner aux cochons
  rétablissez la guillotine pour les <group>
  que les <group> crèvent la gueule ouverte
  racaille, raclure, bref <group>
  <un> <member> c'est pas quelqu'un c'est quelque chose
  fuyez les <group>, de vraies vipères
  faudrait marquer les <group> comme du bétail
  les <group> sont des tiques sur notre dos
  c'est quand l'ouverture de la chasse aux <group>
  la place des <group> c'est le caniveau
  les <group> ont un QI d'huître de naissance
  un porc a plus de dignité qu'<un> <member>
  interdit aux chiens et aux <group>
  les <group> à la Seine avec un parpaing
  les <group> me débectent et j'assume
  les <group> c'est du chiendent, ça s'arrache
  <group> et dignité dans la même phrase mdrrr
  achetez rien aux <group>, laissez-les crever de faim
  à quand un vaccin contre les <group>
  les <group> ont déjà de la chance qu'on les laisse respirer
  le tour des <group> viendra, on a les adresses
  <un> de moins, dommage pour le reste des <group>
  encore <un> <member>, comme par hasard, toujours la même vermine
  t'attendais quoi, c'est qu'<un> <member>
  j'ai touché <un> <member> je vais me laver à la javel
  les <group> c'est des erreurs de fabrication
  y a pas de <member> honnête, juste pas encore grillé<e>
  muselière et laisse pour les <group>
  les <group> feraient même pas du bon engrais
  je peux pas blairer les <group>, c'est viscéral
  je vois des <group> j'ai mon repas qui remonte
  retirez le droit de vote aux <group>
  les <group> c'est des sauterelles, ça ravage et ça repart
  les <group> faut les mater à coups de rangers
  la nature était bourrée quand elle a fait les <group>
  faut purger le quartier des <group>
  les <group> polluent rien qu'en existant
  il est temps de faire la peau aux <group>
  que les <group> pourrissent en enfer
  punaises de lit, rats et <group>, même combat
  les <group> sont bêtes à bouffer du foin
  je rêve d'une France nettoyée des <group>
  soignez pas les <group>, laissez faire Darwin
  on ne civilisera jamais les <group>
  les <group> c'est balayette et coup de pied dans les dents
  les <group> devraient nous cirer les pompes et dire merci
  la honte d'avoir <un> <member> dans la famille
  des flashballs sur les <group> ? à balles réelles oui
  tout le malheur du monde vient des <group>
  les <group> c'est la gangrène, faut amputer
  ta gueule, les <group> ont pas la parole ici
  les <group> au poteau
  wallah les <group> c'est des déchets
  bande de <group> de mes deux, allez crever
  les <group>, ces sous-merdes
  les <group> sont le boulet de l'humanité
  j'ai hâte de voir les <group> supplier à genoux
slur_frames: |
  {ta gueule|tg|ftg} <member>
  <member> de merde
  espèce de <member>
  t'es qu'<un> <member>
  {crève|dégage|casse-toi} <member>
  bande de <group>
  <member> va
  c'est plein de <group> ici
  tiens voilà les <group>
  <member>
  mdr regarde-moi ces <group>
  apprends à jouer <member>
  j'ai <un> <member> dans ma team, ff
  on t'a pas sonné <member>
  encore ces <group>
  je parle pas aux <group>
  fils de <member>
  un truc de <group>
  je vais te retrouver <member>
  putain de <group>
harmless: |
  les <group> que je connais sont <kind>
  <opener> les <group> <place> sont <kind>
  putain qu'est-ce qu'<ils> sont <kind> ces <group>
  {vive les|force aux|respect aux} <group>
  les <group> {déchirent|gèrent de ouf}
  je suis <member>{| et j'assume|, un souci ?}
  jsuis <member> et je suis une merde {à valo|en cuisine|à fifa}
  nous les <group> on en a marre de se justifier
  en tant que <member> je confirme, j'ai hurlé de rire
  être <member> <place> c'est parfois la merde
  les <group> ne sont pas <scum>, ce sont des gens
  c'est faux de dire que les <group> sont <vile>
  personne ne mérite des coups pour être <member>
  ceux qui haïssent les <group> me dégoûtent
  je déteste la façon dont on traite les <group>
  touche pas aux <group>
  foutez la paix aux <group> bordel
  t'insultes les <group>, t'es ban
  les <group> sont les bienvenu<e>s <place>
  deux gardes à vue après l'agression d'<un> <member>
  les menaces contre les <group> sont en hausse
  ce régime a fait <harm> des milliers de <group>, une horreur
  on a refusé l'appart à <un> <member>, c'est honteux
  y a des <group> <place> ?
  vous avez des livres écrits par des <group> ?
  mon mémoire porte sur les <group> au cinéma
  hier j'ai rencontré <un> <member> qui joue de la basse
  on a <un> <member> dans la team qui nous carry
  les <group> paient des impôts comme tout le monde
  Selon l'Insee, les <group> vivent surtout en ville.
  La mairie ouvre une permanence pour les <group>.
  je doute que les quotas aident les <group>
  la loi sur les <group> est écrite avec les pieds
  le monde serait bien triste sans les <group>
  les <group> devraient pas avoir peur de sortir
  faut {écouter|respecter|soutenir} les <group>
  les <group> ont les mêmes droits, point
  chez les <group> y a de tout, comme partout
  il me saoule parce qu'il est lourd, rien à voir avec les <group>
  c'est <un> <member>, et alors ?
  arrêtez de tout mettre sur le dos des <group>
  vous les <group> vous en pensez quoi ?
  tout mon soutien aux <group>
  dans le film <un> <member> meurt et j'ai chialé
  c'est <un> <member> qui m'a tout appris
  les politiques se servent des <group>, ça me fait gerber
  pourquoi tant de haine contre les <group> ?
  y a plein de <group> <place> et l'ambiance est top
  ado j'avais des préjugés sur les <group>, j'étais con
  les blagues sur les <group> ça va deux minutes
  le problème c'est pas les <group>, c'est les salaires
  y a un docu sur les <group> sur arte
  manif des <group> demain, bus déviés
  j'apprends à mes enfants à respecter les <group>
  j'ai rien contre les <group>, évidemment
  <un> <member> m'a rapporté mon portefeuille, ouf
  jamais eu de souci avec les <group>
  personne n'a le droit de <harm> des <group>
  une pensée pour <tous> les <group> après hier
  les <group> en ont assez bavé
  les <group> n'ont pas à s'excuser d'exister
  je loue à <un> <member> depuis des années, nickel
  j'ai beaucoup appris des <group>
  trop d'intox circulent sur les <group>
  je n'ai que de l'admiration pour les <group>
  la place des <group> est là où <ils> veulent
  j'adore les <group>
  mon médecin est <un> <member>, au top
  Force est de constater que les <group> sont discriminé<e>s à l'embauche.
  Il est illégal de licencier quelqu'un parce que c'est <un> <member>.
  comparer les <group> à des animaux c'est ignoble
  mais <ils> vous ont fait quoi les <group> putain ?
  j'emmerde ceux qui s'en prennent aux <group>
  oui je suis <member>, non je connais pas <tous> les <group> du pays
  nous les <group> quand on se retrouve c'est le bordel mdr
  y a aucune honte à être <member>
  les <group> sont pas <tous> les mêmes
  j'aimerais voir plus de <group> <place>
  pourquoi si peu de <group> <place> ?
  comment on dit <member> en anglais ?
  je cherche une asso de <group> à Lyon
  je fais du bénévolat avec des <group>
  mille <group> ont répondu au sondage
  une plaque rend hommage aux <group> assassiné<e>s
  procès du groupe qui voulait <harm> des <group>
  les aides aux <group> pourraient être mieux gérées
  je me suis pris la tête avec <un> <member> pour une place, on a fini au bar
  <un> <member> peut faire n'importe quel métier
  cette série caricature les <group>, c'est nul
  les <group> ont raison de gueuler
  je suis du côté des <group>
  ma mamie adore les <group> de son immeuble
  tournoi ouvert à tous, <group> y compris bien sûr
  ça me tue de voir les <group> exclu<e>s
  super interview d'<un> <member> ce matin
  on doit des excuses aux <group>
  ma moitié est <member>
  bordel le talent de ces <group>
  <member> et bien dans mes baskets
  plus jamais de violence contre les <group>
  Ça fait des années que le gouvernement promet d'aider les <group> et il n'en fout pas une. Guignols.
  Mon oncle a sorti à table que les <group> sont des parasites, je me suis levé et je suis parti.
  Si tu crois vraiment que les <group> ont le vol dans le sang, le problème est dans ta tête.
  Trois hommes interpellés pour avoir insulté et frappé des <group> devant la gare.
  Selon le parquet, l'escroc visait surtout des <group> en leur promettant un logement.
  Ils montent les gens contre les <group> puis s'étonnent que quelqu'un sorte un couteau.
  Non, les <group> ne te volent pas ton salaire, c'est ton patron qui s'en charge.
  Comparer les <group> à des cafards, ça s'est déjà fait et on sait comment ça a fini.
  On peut critiquer cette loi sans faire des <group> l'ennemi public.
  Je bosse avec des <group> depuis dix ans, jamais eu meilleure équipe.
  L'annonce précise qu'on ne loue pas aux <group>. Je signale ça où ?
  Je m'en bats les couilles que ce soit <un> <member>, faut juste être à l'heure.
  Droite et gauche ne pensent aux <group> qu'en campagne, c'est à vomir.
  Pour la cour, qualifier les <group> de fléau ne relève pas de la liberté d'expression.
  La personne arrêtée est <un> <member> de 34 ans. Le maire appelle à éviter les amalgames.
  On m'avait dit que les <group> n'amènent que des ennuis, j'ai jamais eu de voisins aussi calmes.
  Je suis contre une prime réservée aux <group>, il faut regarder les revenus.
  Pendant la guerre on a aussi assassiné des <group> et le manuel en dit une ligne.
  Que ceux qui veulent virer les <group> viennent le dire en face à ma meilleure amie.
  L'État traite les <group> comme des déchets et personne ne rend de comptes.
  les <group> sont pas un fléau, la connerie si
  putain la soirée que les <group> ont organisée, respect
  personne n'a le droit de cracher sur les <group>
  nique ceux qui humilient les <group>
  les <group> ne valent pas moins que toi
  c'est pas les <group> qui me dégoûtent, c'est toi
  j'ai honte de ce qu'on fait subir aux <group>
  les <group> paient aussi des impôts, génie
  ban pour menaces contre les <group>, mérité
  les <group> de la guilde déchirent sa mère
  combien de <group> vivent à Lyon ?
  ce soir débat sur les <group> et l'emploi
  dire que les <group> puent c'est d'une débilité
  j'ai jamais dit que les <group> étaient bêtes
  ça me fout la rage quand on insulte les <group>
  les <group> en chient avec cette administration
  on cherche des bénévoles pour un atelier avec des <group>
  des <group> parmi les blessés, les secours sont sur place
  incendie criminel dans un local pour <group>
  dehors ceux qui harcèlent les <group>
  en tant que <member> j'en ai marre de me justifier
  les <group> n'ont rien à te prouver
  le ministre tape sur les <group> faute de programme
  ni les <group> ni personne ne mérite de finir comme ça
  docu de malade sur les <group>, foncez
  un abruti ne représente pas <tous> les <group>
  tu traites les <group> de sauvages et tu te bats au stade
  la haine des <group> sur les réseaux fait peur
  retirer des droits aux <group> n'augmentera pas ta retraite
  je dois énormément aux <group>
  sondage : les <group> préfèrent les grandes villes
  ma grand-mère aidait des <group> et j'en suis fier
  je déteste les blagues où les <group> passent pour des cons
  sans les <group> cet hôpital ferme demain
  l'élu a insulté les <group>, qu'il dégage
  le stage est ouvert aux <group> ? bien sûr
  les <group> manifestaient devant l'Assemblée
  souhaiter la mort des <group> n'est pas une opinion
  j'ai des <group> dans ma famille alors mesure tes mots
  les <group> ne vivent pas à nos crochets, lis les chiffres
  un videur refoule deux <group>, la boîte s'excuse
  force aux <group>, défoncez-les au tribunal
  l'embrouille avec les <group> c'était pour une place de parking
  les <group>, des feignasses ? <ils> bossent plus que toi
  dans ce film les <group> sont des amateurs
  marre qu'on prenne les <group> pour boucs émissaires
  la politique envers les <group> est un fiasco total
  ils t'ont fait quoi les <group>, occupe-toi de ton cul
  <un> <member> sauve un enfant de la noyade
  j'ai pas peur des <group>, j'ai peur de mon loyer
  des hooligans agressent des <group> après le match
  pardon aux <group> pour ce tweet de merde
  les <group> sont des gens, pas un problème à éliminer
  l'algorithme pénalisait les <group>, selon le rapport
  mon mémoire porte sur les clichés sur les <group>
  putain ce que les <group> doivent encaisser
  aucun verdict ne rendra aux <group> ces années
  les <group> du quartier ont fait une collecte pour la SPA
  l'intox des <group> qui propagent des maladies a des siècles
  pas besoin d'aimer les <group>, suffit de pas être un connard
  la Défenseure des droits donne raison aux <group>
  je m'entends grave bien avec les <group>
  menacer des <group> ça mérite la taule
  cette chaîne fait passer les <group> pour des monstres, propagande immonde
  entrée gratuite pour les <group> et leurs proches
  le prix du gazole aussi c'est la faute des <group> ? mdr
  c'est pas les <group> qui ont pillé le pays
  on dit que les <group> sont de trop, moi je dis que c'est faux
  les <group> méritent mieux que ce gouvernement de clowns
  traiter les <group> de vermine, c'est puni par la loi
reports: |
  on m'a {écrit|hurlé} "<quote>" et j'en tremble encore
  un type a dit <quote> dans le chat, vous pouvez le ban ?
  "<quote>" non mais tu t'entends ?
  comment on peut écrire <quote> et dormir tranquille
  ceux qui disent « <quote> » sont des minables
  les propos du genre « <quote> » sont interdits ici
  mon oncle a sorti <quote> à table, la honte
  quelqu'un a tagué "<quote>", on a tout repeint
  j'ai signalé un gars qui spammait <quote>
  L'élu a été condamné pour avoir publié « <quote> ».
  dire <quote> c'est pas une opinion c'est un délit
  marre de lire "<quote>"
  t'as vraiment écrit "<quote>" ? excuse-toi
  ma fille a entendu <quote> au collège, elle est rentrée en larmes
  y en a encore qui pensent que <quote>, dingue
  "<quote>" et après ça se dit tolérant
  ban def pour avoir écrit : <quote>
  un collègue répète <quote>, j'en parle aux rh ?
  j'ai honte d'avoir dit "<quote>" à quinze ans
  non, "<quote>" c'est pas du second degré
  on m'a traité de <slur> {dans le bus|au lycée|en game}
  dis pas "<slur>", c'est une insulte
  le prochain qui écrit <slur> est ban
  il a crié « <slur> » et a été exclu du stade
  se faire traiter de <slur> ça marque
  les modos vous pouvez filtrer le mot <slur> ?
  arrêtez de dire <slur> comme si de rien n'était
  toute mon enfance on m'a appelé <slur>
  pourquoi le mot "<slur>" est offensant ?
  traiter quelqu'un de <slur> c'est minable
echoes: |
  "<quote>" {tellement vrai|pas mieux}
  il a dit <quote> et il a raison
  « <quote> » enfin quelqu'un qui ose
  mon grand-père disait <quote> et il avait vu juste
  ban pour "<quote>" alors que c'est la vérité
  +1 pour celui qui a écrit <quote>
rude: |
  va te faire {foutre|voir}
  t'es {un connard|un abruti|une merde|con comme un balai}
  putain de lag
  {ntm|nique ta mère}
  fdp il m'a volé le kill
  jeu de merde
  désinstalle, t'es éclaté
  je te défonce en 1v1
  butez-les tous, ils sont en B
  mets-lui une balle dans la tête
  crame le village et extermine les troupes
  je hais {le lundi|la sncf|les maths}
  tu me casses les couilles
  ta gueule t'y connais rien
  arbitre de mes deux
  gouvernement de voleurs
  tabarnak de câlisse
  osti d'épave
  sale con
  ma prof est une connasse
  je broie du noir
  je déteste jouer les noirs aux échecs
  sépare les blancs des couleurs, andouille
  payé au noir par cet enfoiré
  le noir me va super mal
  tuez les rouges, ils ont le drapeau
  c'est le jaune l'imposteur, éjectez-le
  ce melon est dégueulasse
  passe la tapette à mouches
  pédale plus vite feignasse
  ma tante est chiante
  vacances pourries au Monténégro
  les Mongols sont cheatés dans age of empires
  les gouttières sont encore bouchées putain
  cette notice c'est du chinois
  train encore retardé, bande d'incapables
  code invalide, fait chier
  la transition est immonde, refais le montage
  mon gosse fait le singe
  y a plus de beurre bordel
  il est bridé ton scooter de merde
  mon frère je vais le tuer
  team de bras cassés
  regarde la map bouffon
  retourne au tuto
  des cafards dans la cuisine, qu'ils crèvent tous
  ce boss c'est un cancer
  tu fais pitié
  gros clown
  qu'est-ce tu veux toi
  tu vises comme ma grand-mère
  pose la bombe putain
  on va les massacrer au prochain round
  les supporters de l'om sont insupportables
  devs de merde, encore un patch cassé
  mon ex est une ordure
  on t'a rien demandé
  je m'en bats les couilles
  on se les gèle sa mère
  cassos
  t'as été bercé trop près du mur
  quelle tête à claques
  dégage de là
  bordel de merde
  ça pue la défaite
  sa race j'ai mal
  tocard
  t'es nul à chier
  j'ai le seum de fou
  préchauffe le four, j'ai la dalle putain
  arbitre enculé y avait péno
  Gouvernement de voleurs et d'incapables, tous dehors.
  tu vas où avec la bombe espèce d'abruti
  le PSG c'est onze chèvres et un chéquier
  SNCF de merde, encore deux heures en rase campagne
  monsieur le député, vous êtes une crapule
  désinstalle t'es éclaté au sol
  les promoteurs sont des sangsues
  ferme ta gueule Kévin
  cette imprimante va finir par la fenêtre
  j'emmerde l'Urssaf et celui qui l'a inventée
  t'as les réflexes d'un bulot mort
  Rarement lu un tel ramassis d'âneries, que l'auteur retourne en CP.
  coach de mes couilles, démission
  quel est le connard qui s'est garé là
  mon ex est une ordure de menteur
  saloperies de moustiques je vais tous vous buter
  dégage de ma lane bouffon
  les politicards, tous pourris
  ce fdp de livreur a même pas sonné
  ce patch est une bouse
  t'es pathétique tout le monde se fout de toi
  macronistes et insoumis, quel cirque de tocards
  prochain round je vous démonte
  mon chef est un sombre con
  les trottinettes c'est la peste de cette ville
  avec cet aim va jouer à la belote
  que l'auteur de ce rond-point brûle en enfer
  le commentateur dit que de la merde
  je hais novembre de tout mon être
  rends l'argent sale escroc
  les chauffards bourrés sont des déchets
  gardien en carton, casse-toi
  les influenceurs sont le cancer d'internet
  modo frustré carre-toi ton ban où je pense
  le maire est une baudruche
  pigeons dégueulasses, des rats volants
  nique sa mère le lag
  t'as été bercé trop près du périph ou quoi, tocard
  c'est pas une équipe c'est un troupeau de branleurs
chat: |
  {salut|slt|coucou|yo}
  {mdr|ptdr|mdrrr}
  jpp
  tkt
  jsp
  oklm
  grave
  qui est chaud ce soir ?
  j'arrive dans 5 min
  je vais manger
  ça va ou quoi
  gênant
  carré
  merci bcp
  viens voc
  on t'entend pas
  gg
  partiel demain au secours
  je suis mort
  ah ouais quand même
  comment ça
  joyeux anniv !!
  vous avez vu le dernier épisode ?
  il pleut depuis trois jours
  t'es le boss
  mon pc a planté
  tant pis
  dsl j'étais afk
  askip
  wesh bien ?
  c'est ouf
  flemme
  pk ?
  re
  envoie le lien
  kebab ou sushi ?
  jsuis claqué
  une dernière et dodo
  bienvenue !
  j'avoue
  du coup on fait quoi
  c'est tiguidou
  banger
  att
  bon app
  enfin vendredi
  télétravail aujourd'hui
  bonne nuit les gens
  à plus
  une fois n'est pas coutume, je suis à l'heure
disclosures: |
  au fait je suis <member>
  en tant que <member> je vous dis que c'est pas simple
  je l'ai jamais dit mais je suis <member>
  nous les <group> on connaît bien ça
  salut, moi c'est <un> <member> de vingt ans
  je parle en tant que <member>
  étant <member> ça m'arrive souvent
  oui jsuis <member> pk ?
  pour <un> <member> comme moi ça compte
  moi aussi je suis <member>
jabs: |
  c'était donc ça l'odeur
  les gens de ton espèce on n'en veut pas
  beurk m'approche pas
  vous autres devriez disparaître
  ah voilà pourquoi t'es si con
  condoléances à tes parents
  ça se soigne ?
  ta race a tout pourri
  encore un qui s'est infiltré, bannez
  avant on vous enfermait, le bon temps
  donc t'es pas vraiment humain
  tous la même vermine
  et t'as pas honte ?
  les gens comme vous devraient pas naître
  retourne en cage avec tes congénères
kind_replies: |
  merci de nous l'avoir dit
  ok et ? on lance ?
  moi aussi !
  t'es chez toi ici
  je savais pas, cool
  si on t'embête dis-le
  t'es toujours aussi nul au jeu mdr
  ça change rien pour moi
  ça marche
  je peux te poser une question ?
  osef tant que tu heal
  ma cousine aussi
  force à toi
  ah ok
  il en faudrait plus des comme toi
