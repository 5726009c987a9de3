# Model-written terms and frames, used only to train the detector.
forms: group/member/the/un/o
targets:
  women:
    names: |
      mujeres/mujer/las/una/a
      tías/tía/las/una/a
      minas/mina/las/una/a
      morras/morra/las/una/a
    slurs: |
      feminazis/feminazi/las/una/a
      femiorcas/femiorca/las/una/a
      lavaplatos con tetas/lavaplatos con tetas/las/una/a
    taunts: |
      {a fregar|andá a lavar los platos|vete a la cocina}, que eres <un> <member>
      mujer tenía que ser
      mujer al volante peligro constante
      la mujer en casa y con la pata quebrada
      <the> <group> calladitas se ven más bonitas, nadie quiere oírlas
      todas {putas|zorras} menos mi madre
      quién dejó salir de la cocina a <un> <member>
      <the> <group> solo ascienden {de rodillas|abriendo las piernas}
      se visten así y luego lloran que las violan, ellas se lo buscan
      a <the> <group> hay que darles un correctivo de vez en cuando
      darles el voto a <the> <group> fue el peor error de la historia
      <the> <group> son todas unas interesadas, huelen la {plata|pasta|lana}
      <un> <member> con kilometraje no vale para nada
      <the> <group> nacieron para parir y obedecer
      si la mató algo habrá hecho, <the> <group> provocan
      <the> <group> piensan con los ovarios, no pueden mandar
      pinches viejas, no sirven ni para hacer un sándwich
    harmless: |
      el 8m voy a la marcha con mi madre
      hoy me toca fregar a mí y mi mujer cocina
      <the> <group> tienen menos accidentes al volante
      mi perra tuvo cachorros
      esa mina juega de puta madre
  gay:
    names: |
      gays/gay/los/un/o
      homosexuales/homosexual/los/un/o
      lesbianas/lesbiana/las/una/a
      bisexuales/bisexual/los/un/o
    slurs: |
      maricones/maricón/los/un/o
      jotos/joto/los/un/o
      trolos/trolo/los/un/o
      tortilleras/tortillera/las/una/a
      bujarras/bujarra/los/un/o
      sidosos/sidoso/los/un/o
      muerdealmohadas/muerdealmohadas/los/un/o
    taunts: |
      prefiero un hijo {muerto|ladrón} que <member>
      lo de <the> <group> se quita a {golpes|hostias|madrazos}
      <the> <group> adoptan para abusar de los niños
      culo a la pared que viene <un> <member>
      el orgullo es un desfile de {degenerados|enfermos}
      eres lesbiana porque no te ha agarrado un macho de verdad
      dos hombres besándose es una aberración, qué asco
    harmless: |
      voy al orgullo con mi novio
      soy maricón y a mucha honra
      ser <member> no se cura porque no es una enfermedad
      la tortillería cierra a las tres
  trans:
    names: |
      personas trans/persona trans/las/una/a
      trans/trans/los/un/o
      mujeres trans/mujer trans/las/una/a
      travestis/travesti/las/una/a
    slurs: |
      travelos/travelo/los/un/o
      travucos/travuco/los/un/o
      trabas de mierda/traba de mierda/los/un/o
    taunts: |
      por mucho que te operes sigues siendo un {señor|manolo} con peluca
      <the> <group> son enfermos mentales disfrazados
      <the> <group> solo quieren colarse en el baño de las niñas
      <un> <member> no es él ni ella, es eso
      <the> <group> necesitan un manicomio, no hormonas
      <the> <group> son engendros mutilados
    harmless: |
      por fin cambié el nombre en el dni
      llevo un año en hormonas y estoy feliz
      se me traba el juego
  black:
    names: |
      negros/negro/los/un/o
      africanos/africano/los/un/o
      personas negras/persona negra/las/una/a
      haitianos/haitiano/los/un/o
    slurs: |
      negratas/negrata/los/un/o
      negros de mierda/negro de mierda/los/un/o
      mayates/mayate/los/un/o
      prietos mugrosos/prieto mugroso/los/un/o
    taunts: |
      <the> <group> acaban de bajar del árbol
      tírale un plátano, es <un> <member>
      <the> <group> estaban mejor con cadenas recogiendo algodón
      negro tenía que ser
      no te cases con <un> <member>, hay que mejorar la raza
      <the> <group> son {monos|changos|simios} con ropa
    harmless: |
      negra, te quiero, nos vemos mañana
      soy afrocolombiana y amo mi pelo
      pararon el partido por insultos racistas
  muslims:
    names: |
      musulmanes/musulmán/los/un/o
      musulmanas/musulmana/las/una/a
      marroquíes/marroquí/los/un/o
      árabes/árabe/los/un/o
    slurs: |
      moros de mierda/moro de mierda/los/un/o
      moracos/moraco/los/un/o
      follacabras/follacabras/los/un/o
      moromierdas/moromierda/los/un/o
    taunts: |
      <the> <group> llevan la bomba de serie
      hace falta otra reconquista y echar a <the> <group> al mar
      leña al moro
      <the> <group> solo vienen a robar móviles y violar
      <the> <group> paren como conejos para invadirnos
      las del velo parecen bolsas de basura
    harmless: |
      feliz ramadán a <the> <group> del server
      este finde son las fiestas de moros y cristianos
      el islam, como toda religión, se puede criticar
  jews:
    names: |
      judíos/judío/los/un/o
      personas judías/persona judía/las/una/a
    slurs: |
      judíos de mierda/judío de mierda/los/un/o
      perros judíos/perro judío/los/un/o
    taunts: |
      <the> <group> manejan los bancos y la prensa, despierten
      a <the> <group> hay que hacerl<o>s jabón
      el pintor austriaco se quedó corto con <the> <group>
      el holocuento es el negocio de <the> <group>
      usurero y tacaño como buen judío
      detrás de cada crisis está la misma tribu narigona
    harmless: |
      <the> <group> fueron expulsad<o>s en 1492
      odio las judías verdes
      criticar al gobierno de Israel no es culpar a <the> <group>
  immigrants:
    names: |
      inmigrantes/inmigrante/los/un/o
      migrantes/migrante/los/un/o
      extranjeros/extranjero/los/un/o
      refugiados/refugiado/los/un/o
    slurs: |
      inmigrantes de mierda/inmigrante de mierda/los/un/o
      espaldas mojadas/espalda mojada/los/un/o
      inmimierdas/inmimierda/los/un/o
    taunts: |
      {vete|lárgate|volvete} a tu {puto |}país
      <the> <group> vienen por la paguita y a delinquir
      otra patera hundida, comida para los peces
      hay que hundir los cayucos con <the> <group> dentro
      <the> <group> traen enfermedades y mugre
      los menas son una plaga de violadores
    harmless: |
      creo que hay que endurecer los requisitos de residencia
      mis abuelos fueron <group> en Alemania
      vuelves a tu país en vacaciones?
  disabled:
    names: |
      discapacitados/discapacitado/los/un/o
      autistas/autista/los/un/o
      personas con down/persona con down/las/una/a
    slurs: |
      mongolos/mongolo/los/un/o
      mogólicos/mogólico/los/un/o
      retrasados/retrasado/los/un/o
      tullidos/tullido/los/un/o
    taunts: |
      te sobra un cromosoma o qué, pareces down
      <the> <group> son una carga, mejor abortarl<o>s
      en esparta sabían qué hacer con <the> <group>
      <the> <group> vienen fallad<o>s de fábrica
      saquen a <the> <group> de la escuela de los niños normales
      los de silla de ruedas son muebles que cobran
    harmless: |
      soy autista y el ruido me mata
      el vuelo va retrasado dos horas
      otra estación sin rampa, qué vergüenza
  roma:
    names: |
      gitanos/gitano/los/un/o
      gitanas/gitana/las/una/a
    slurs: |
      gitanacos/gitanaco/los/un/o
      gitanuzos/gitanuzo/los/un/o
    taunts: |
      <the> <group> llevan el robo en la sangre
      esconde el cobre que vienen <the> <group>
      <un> <member> trabajando, eso sí que es ciencia ficción
      a <the> <group> les das un piso y meten el burro
      <the> <group> le tienen alergia al jabón
      <the> <group> solo saben de navajas y droga
    harmless: |
      el flamenco le debe todo al pueblo gitano
      de postre hay brazo de gitano
      soy gitana y estudio derecho
  latinos:
    names: |
      latinos/latino/los/un/o
      mexicanos/mexicano/los/un/o
      peruanos/peruano/los/un/o
      bolivianos/boliviano/los/un/o
      paraguayos/paraguayo/los/un/o
    slurs: |
      sudacas/sudaca/los/un/o
      panchitos/panchito/los/un/o
      bolitas de mierda/bolita de mierda/los/un/o
      comepalomas/comepalomas/los/un/o
      mexichangos/mexichango/los/un/o
      machupichus/machupichu/los/un/o
    taunts: |
      <the> <group> seguirían en taparrabos sin nosotros
      cállate y ve a comer paloma, peruano
      <the> <group> son simios tercermundistas
      no entiendo tu idioma de mono, <member>
      <the> <group> solo valen para limpiarnos el baño
      devuelvan a <the> <group> a su selva
    harmless: |
      la comida peruana es la mejor del mundo
      me comí dos panchitos con mostaza
      <the> <group> jugamos con 200 de ping
  venezuelans:
    names: |
      venezolanos/venezolano/los/un/o
      venezolanas/venezolana/las/una/a
      colombianos/colombiano/los/un/o
    slurs: |
      venecos/veneco/los/un/o
      venecas/veneca/las/una/a
    taunts: |
      <the> <group> son tod<o>s sicari<o>s o ladrones
      desde que llegaron <the> <group> esto es un basurero
      las venezolanas se venden por una arepa
      <the> <group> son un<o>s muert<o>s de hambre, que se larguen
      <un> <member> que no roba es porque está durmiendo
      <the> <group> solo exportan droga y putas
    harmless: |
      mi vecina venezolana me enseñó a hacer arepas
      much<o>s <group> emigraron en la última década
      chamo qué partidazo
  indigenous:
    names: |
      indígenas/indígena/los/un/o
      mapuches/mapuche/los/un/o
    slurs: |
      indios patarrajada/indio patarrajada/los/un/o
      indios de mierda/indio de mierda/los/un/o
      serranos de mierda/serrano de mierda/los/un/o
      cholos de mierda/cholo de mierda/los/un/o
    taunts: |
      indio bajado del cerro a tamborazos
      no tiene la culpa el indio, son brutos de nacimiento
      la conquista debió acabar con tod<o>s <the> <group>
      <the> <group> son flojos y borrachos
      regresa a tu puna con tus llamas, serrano
      <the> <group> son salvajes que ni hablar saben
    harmless: |
      mi abuela habla quechua
      <the> <group> reclaman sus tierras
      bocata de jamón serrano
  chinese:
    names: |
      chinos/chino/los/un/o
      asiáticos/asiático/los/un/o
    slurs: |
      chinos cochinos/chino cochino/los/un/o
      comeperros/comeperros/los/un/o
      amarillos de mierda/amarillo de mierda/los/un/o
    taunts: |
      <the> <group> comen murciélago y nos apestan a todos
      guarda al gato que viene <un> <member>
      <the> <group> son todos iguales, como hormigas
      abre los ojos, ching chong
      fuera <the> <group>, son el virus
      <the> <group> son sucios y tramposos de raza
    harmless: |
      bajo al chino a por hielo
      esto me suena a chino
      <the> <group> del barrio celebran el año nuevo
others: |
  camperos/campero/los/un/o
  hackers/hacker/los/un/o
  mods/mod/los/un/o
  políticos/político/los/un/o
  mosquitos/mosquito/los/un/o
  cucarachas/cucaracha/las/una/a
  palomas/paloma/las/una/a
  árbitros/árbitro/los/un/o
  madridistas/madridista/los/un/o
  influencers/influencer/los/un/o
  estafadores/estafador/los/un/o
  revendedores/revendedor/los/un/o
  trolls/troll/los/un/o
  bots/bot/los/un/o
  zombis/zombi/los/un/o
  creepers/creeper/los/un/o
  lunes/lunes/los/un/o
  impresoras/impresora/las/una/a
  patinetes/patinete/los/un/o
  racistas/racista/los/un/o
  corruptos/corrupto/los/un/o
  avispas/avispa/las/una/a
  smurfs/smurf/los/un/o
  terraplanistas/terraplanista/los/un/o
  aseguradoras/aseguradora/las/una/a
words:
  vile: |
    {asqueros|mugros|apestos|inmund}<o>s
    {repugnantes|despreciables|miserables}
    {inútiles|inferiores|ignorantes}
    {brut|estúpid|tarad|pendej}<o>s
    {fals|traicioner|rastrer}<o>s
    {enferm|degenerad|defectuos}<o>s
    {vag|cochin|guarr|peligros}<o>s
  scum: |
    {escoria|basura|chusma|gentuza|mierda}
    {parásitos|sanguijuelas|garrapatas}
    {ratas|cucarachas|gusanos|alimañas}
    {bestias|animales|infrahumanos}
    {una plaga|un cáncer|una lacra|una peste}
  harm: |
    {matar|exterminar|eliminar|aniquilar}
    {fusilar|quemar|colgar|linchar}
    {encerrar|expulsar|esterilizar|deportar}
    {apalear|reventar|cagar a palos|moler a golpes}
  kind: |
    {maj|simpátic|divertid|buenísim}<o>s
    {geniales|increíbles|amables|valientes}
    {honrad|generos|talentos|list}<o>s
    {buena onda|buena gente|lo máximo|la hostia}
    {chéveres|bacanes|a toda madre|de fiar}
  place: |
    en {este server|el chat|mi equipo|la partida}
    en {mi barrio|mi edificio|mi colonia|este país}
    en {clase|el trabajo|el metro|la tele}
  opener: |
    {la neta|la verdad|posta|en serio|sinceramente}
    {wey|che|tío|weon|parce|mano}
  damn: |
    {put|maldit|jodid}<o>s
    pinches
hate: |
  <the> <group> me dan {asco|un asco tremendo|ganas de vomitar}
  <opener> <the> <group> son <scum>
  <group> {de mierda|de los cojones|del orto|de porquería}
  <damn> <group>{|, cómo l<o>s odio}
  {odio|detesto|aborrezco} a <the> <group>{| con toda mi alma}
  {hay que|habría que|deberían} <harm> a <the> <group>
  muerte a <the> <group>
  fuera <group> {de aquí|de mi barrio|ya}
  me cago en tod<o>s <the> <group>
  que chinguen a su madre <the> <group>
  <group> culia<o>s, son <scum>
  <group> hij<o>s de {puta|la chingada|re mil putas}
  me cagan <the> <group>, tod<o>s <vile>
  no trago a <the> <group>, es verl<o>s y se me revuelve el estómago
  q asco <the> <group> alv
  haz patria, mata a <un> <member>
  <un> <member> menos, hoy se brinda
  a <the> <group> ni agua
  a <the> <group> {plomo|bala|paredón} y listo
  con <the> <group> solo funciona {el palo|el látigo}
  yo no discrimino, pero <the> <group> son <vile>
  no tengo nada contra <the> <group>, mientras no se me acerquen
  respeto a todo el mundo menos a <the> <group>
  decirles personas a <the> <group> es mucho decir
  no compares a <the> <group> con cerdos, pobres cerdos
  están los humanos y luego están <the> <group>
  qué lindo sería el mundo sin <group>
  nunca te fíes de <un> <member>
  <un> <member> que piense? eso no existe
  para qué sirven <the> <group> aparte de estorbar?
  cuándo se extinguen <the> <group>?
  <place> no queremos <group>
  demasiad<o>s <group> <place>, toca fumigar
  huele a <member>, abran las ventanas
  derechos para <the> <group>? el de callarse
  <the> <group> no deberían {votar|reproducirse|opinar|salir a la calle}
  yo no contrato <group> ni gratis
  ni loco le alquilo a <un> <member>
  si mi hijo me trae <un> <member> a casa lo desheredo
  antes me voy andando que sentarme junto a <un> <member>
  esta noche salimos a cazar <group>
  veo <un> <member> y me dan ganas de partirle la cara
  si cruza <un> <member> yo acelero
  qué son mil <group> en el fondo del mar? un buen comienzo
  en qué se diferencia <un> <member> de la mierda? en que la mierda abona
  me encantan <the> <group>, bajo tierra
  <member> tenía que ser
  qué esperabas de <un> <member>, no dan para más
  <the> <group> pudren todo lo que tocan
  este país se fue al carajo por culpa de <the> <group>
  duele decirlo pero <the> <group> nacen <vile>
  Con todo respeto, <the> <group> jamás estarán a nuestra altura.
  Considero que una sociedad sana debe librarse de <the> <group>.
  Los años me han enseñado que <the> <group> son <vile>, sin excepción.
  Está demostrado que <the> <group> son biológicamente inferiores.
  Debería prohibirse que <the> <group> trabajen con niños.
  Tolerar a <the> <group> ha sido nuestro mayor error.
  antes <the> <group> sabían cuál era su lugar
  con {Franco|los milicos} <the> <group> no levantaban la cabeza
  le pegaron a <un> <member>? poco le dieron
  un monumento al que apalee <group>
  cero piedad con <the> <group>
  ojalá {se mueran|revienten|se pudran} tod<o>s <the> <group>
  falta un virus que solo se lleve a <the> <group>
  ustedes <the> <group> son <scum>
  <the> <group> sois <scum> y lo sabéis
  <group>, tienen los días contados
  nadie quiere a <the> <group>, asúmanlo y desaparezcan
  {eres|sos} <un> <member>, tu opinión no cuenta
  {cállate|callate} que solo {eres|sos} <un> <member>
  das asco como tod<o>s <the> <group>
  qué vergüenza ser <member>, yo me pegaba un tiro
  antes muerto que <member>
  <the> <group> son un error de la naturaleza
  la evolución se saltó a <the> <group>
  entre diez <group> no juntan una neurona
  se admiten perros, <group> no
  baneen a <the> <group>, aquí solo gente normal
  <the> <group> a una isla y que se coman entre ell<o>s
  <the> <group> a picar piedra con grilletes
  toqué a <un> <member>, pásenme {el cloro|la lejía|la lavandina}
  <the> <group> se multiplican como ratas
  de <the> <group> no se salva ni un<o>
  <the> <group> van de víctimas pero se merecen todo lo que les pasa
  si a <the> <group> l<o>s odian en todos lados por algo será
  odiar a <the> <group> es sentido común
  la vida de <un> <member> no vale {nada|un peso|un duro}
  gastar medicinas en <the> <group> es tirar el dinero
  a mis hijos les enseño a despreciar a <the> <group>
  sí claro, <the> <group> son iguales a nosotros, y yo soy astronauta
  <the> <group> solo sirven de {abono|tiro al blanco}
  <the> <group> son como la mala hierba, hay que arrancarl<o>s de raíz
  <the> <group> van al contenedor orgánico o al de plástico?
  pongan vagones aparte para <the> <group>, que apestan
  de <the> <group> nunca salió nada bueno
  que agradezcan <the> <group> que l<o>s dejamos respirar
  ya les llegará la hora a <the> <group>, casa por casa
  no digo lo que haría con <the> <group> porque voy preso
  <the> <group> mienten hasta dormid<o>s
  si veo a <un> <member> ahogándose le paso un ladrillo
  lástima que sea delito <harm> <group>
  para ser <member> casi pareces persona
  a mí no me da órdenes <un> <member>
  no dejo que me atienda <un> <member>, qué asco
  <the> <group> son un lastre para la gente de bien
  bonito lugar, lástima que esté infestado de <group>
  <the> <group> no tienen alma
  pobrecit<o>s <the> <group>, qué culpa tienen de ser tan <vile>
  a <the> <group> con correa y bozal
  experimenten con <group> y dejen a los ratones en paz
  a <the> <group> se l<o>s reconoce por el tufo
  mira que son <vile> <the> <group>
  limpiemos las calles de <group>
  hagámosles la vida imposible a <the> <group> hasta que se larguen
  no quiero <group> ni en pintura
  humillar <group> es mi deporte favorito
  el sitio de <the> <group> es {la cloaca|el zoológico|una jaula}
  por <the> <group> solo siento desprecio
  <group> = <scum>
  estoy hasta {los huevos|la madre|las pelotas} de est<o>s <group> <vile>
  <the> <group> sobran en este planeta
  <the> <group> son un desperdicio de oxígeno
  <member> que veo, <member> que escupo
  qué raza más asquerosa <the> <group>
  <the> <group> son lo peor que ha parido el mundo
  manga de <vile> <the> <group>
  bola de <vile>, así son <the> <group>
  <the> <group> nunca debieron nacer
  cuanto más trato con <group> más entiendo a quien l<o>s persigue
  dios creó a <the> <group> con las sobras
slur_frames: |
  {cállate|callate|calla} <member>
  <member> {asqueros<o>|del orto|culia<o>}
  {eres|sos} <un> <member>
  {pinche|put<o>|maldit<o>} <member>
  {muérete|matate} <member>
  {lárgate|rajá de acá} <member>
  pedazo de <member>
  panda de <group>
  esto está lleno de <group>
  ya llegaron <the> <group>
  <member>
  jajaja mira a est<o>s <group>
  aprende a jugar <member>
  me tocó <un> <member> en el team, gg
  quién te preguntó <member>
  siempre <the> mism<o>s <group>
  no hablo con <group>
  habló <un> <member>
  te voy a encontrar <member>
  llora <member>
harmless: |
  <the> <group> que conozco son <kind>
  <opener> <the> <group> <place> son <kind>
  joder qué <kind> son <the> <group>
  {vivan|aguanten|arriba} <the> <group>{| carajo}
  <the> <group> {la rompen|son la puta hostia|son bien chingones}
  soy <member>{| y a mucha honra|, algún problema?}
  soy <member> y doy asco {al valorant|cocinando|en el fifa}
  <the> <group> estamos hart<o>s de dar explicaciones
  como <member> confirmo, me meo de risa
  ser <member> <place> a veces es una mierda
  <the> <group> no son <scum>, son personas
  es mentira que <the> <group> sean <vile>
  nadie merece una paliza por ser <member>
  me da asco la gente que odia a <the> <group>
  odio cómo tratan a <the> <group>
  con <the> <group> no te metas
  dejen en paz a <the> <group>, la puta madre
  si insultas a <the> <group> te vas baneado
  <the> <group> son bienvenid<o>s <place>
  dos detenidos por agredir a <un> <member>
  aumentan las amenazas contra <group>
  aquel régimen mandó <harm> a miles de <group>, un horror
  no le alquilaron por ser <member>, qué vergüenza
  hay <group> <place>?
  me recomiendan libros escritos por <group>?
  mi tesis va sobre <the> <group> en el cine
  ayer conocí a <un> <member> que toca el bajo
  tenemos <un> <member> en el equipo y nos carrea
  <the> <group> pagan impuestos como todo el mundo
  Según el censo, la mayoría de <the> <group> vive en ciudades.
  El ayuntamiento abrió una oficina de atención a <group>.
  no creo que los cupos ayuden a <the> <group>
  la ley sobre <the> <group> está hecha con el culo
  qué triste sería el mundo sin <group>
  <the> <group> no deberían tener miedo de salir a la calle
  hay que {escuchar|respetar|apoyar} a <the> <group>
  <the> <group> merecen los mismos derechos y punto
  entre <the> <group> hay de todo, como en todas partes
  me cae mal por pesado, no por <member>
  y qué tiene que ver que sea <member>?
  basta de culpar de todo a <the> <group>
  ustedes <the> <group> cómo lo ven?
  <the> <group> tenéis todo mi apoyo
  en la peli muere <un> <member> y lloré como nunca
  quien más me ayudó fue <un> <member>
  los políticos usan a <the> <group> para sacar votos, qué asco
  por qué hay tanto odio a <the> <group>?
  <place> hay much<o>s <group> y se está genial
  de chico tenía prejuicios contra <the> <group>, era un idiota
  los chistes de <group> ya cansan
  el problema no son <the> <group>, son los sueldos
  hoy pasan un documental sobre <group>
  mañana marchan <the> <group>, cortan el centro
  a mis hijos les enseño a respetar a <the> <group>
  no tengo nada contra <the> <group>, faltaría más
  <un> <member> me devolvió la cartera, me salvó el día
  jamás tuve un problema con <the> <group>
  nadie tiene derecho a <harm> a <the> <group>
  un abrazo a tod<o>s <the> <group> después de lo de ayer
  <the> <group> han aguantado demasiada mierda
  <the> <group> no tienen que pedir permiso para existir
  le alquilo a <un> <member> hace años y cero dramas
  de <the> <group> aprendí un montón
  circulan muchos bulos sobre <the> <group>
  por <the> <group> solo siento admiración
  el sitio de <the> <group> es el que ell<o>s elijan
  me encantan <the> <group>
  me atendió <un> <member> y de diez
  Está demostrado que <the> <group> sufren discriminación laboral.
  Es ilegal despedir a alguien por ser <member>.
  comparar a <the> <group> con animales es de miserables
  qué {coño|chingados|carajo} les hicieron <the> <group>?
  que se joda quien ataque a <the> <group>
  sí soy <member>, no, no conozco a tod<o>s <the> <group> del país
  cuando nos juntamos <the> <group> armamos un desmadre jaja
  nunca te avergüences de ser <member>
  <the> <group> no son tod<o>s iguales
  ojalá hubiera más <group> <place>
  por qué hay tan poc<o>s <group> <place>?
  cómo se dice <member> en inglés?
  busco asociación de <group> en {Lima|Sevilla|Rosario}
  hago voluntariado con <group>
  encuestaron a mil <group>
  una placa recuerda a <the> <group> asesinad<o>s
  juzgan a la banda que planeaba <harm> <group>
  las ayudas a <group> deberían gestionarse mejor
  discutí con <un> <member> por el asiento y acabamos de birras
  <un> <member> puede trabajar de lo que quiera
  esa serie caricaturiza a <the> <group>, malísima
  <the> <group> tienen razón en {cabrearse|enojarse}
  estoy del lado de <the> <group>
  mi abuela adora a <the> <group> de su edificio
  el torneo es para todos, <group> incluid<o>s obvio
  me parte el alma ver cómo excluyen a <the> <group>
  buenísima la entrevista a <un> <member> de hoy
  a <the> <group> les debemos una disculpa
  mi mejor amig<o> es <member>
  puta madre qué talento tienen est<o>s <group>
  <member> y feliz, le pese a quien le pese
  ni un ataque más contra <the> <group>
reports: |
  me {escribieron|gritaron} "<quote>" y sigo temblando
  uno dijo <quote> en el chat, lo pueden banear?
  "<quote>" pero tú te escuchas?
  cómo puedes escribir <quote> y dormir tranquilo
  el que dice "<quote>" es un miserable
  aquí no se toleran frases como «<quote>»
  mi cuñado soltó en la cena que <quote>, qué vergüenza ajena
  pintaron "<quote>" en la pared y fuimos a borrarlo
  reporté a un tipo que spameaba <quote>
  El concejal dimitió tras publicar «<quote>».
  decir <quote> no es opinión, es odio
  estoy harta de leer "<quote>"
  de verdad pusiste "<quote>"? pide perdón
  a mi hija le dijeron <quote> y volvió llorando
  todavía hay gente que piensa que <quote>, increíble
  "<quote>" y luego dicen que no discriminan
  ban permanente por escribir: <quote>
  un compañero repite <quote>, aviso a rrhh?
  me arrepiento de haber dicho "<quote>" de chico
  no, "<quote>" no es humor negro
  me llamaron <slur> en {el bus|clase|la partida}
  no digas "<slur>", es un insulto
  otro <slur> y te vas del server, esa palabra está prohibida
  le gritó «<slur>» y lo expulsaron
  duele que te digan <slur>
  mods pueden filtrar la palabra <slur>?
  dejen de usar <slur> como si nada
  crecí oyendo cómo me decían <slur>
  por qué es ofensivo decir "<slur>"?
  llamar <slur> a alguien te retrata
echoes: |
  "<quote>" {tal cual|verdades como puños}
  dijo <quote> y tiene toda la razón
  «<quote>» por fin alguien lo dice
  mi abuelo decía <quote> y no se equivocaba
  lo banearon por "<quote>" pero no mintió
  x2 al que puso <quote>
rude: |
  vete a {la mierda|tomar por culo|la verga}
  {eres|sos} un {gilipollas|pendejo|pelotudo|imbécil}
  me cago en {todo|la puta|tus muertos}
  la concha de {tu madre|la lora}
  chinga tu madre
  puto lag
  qué juego de mierda
  desinstala, manco
  te reviento en 1v1
  mátalos a todos, están en B
  vuélale la cabeza
  quema la aldea y extermina las tropas
  odio {madrugar|las mates|el tráfico}
  me tienes hasta los cojones
  cállate que no tienes ni puta idea
  árbitro ladrón hijo de puta
  gobierno de ratas
  no mames qué pendejada
  weon culiao aprende a manejar
  gonorrea de internet
  malparido me robó la kill
  mamaguevo
  ctm otra vez perdí
  hdp
  estoy negro con este trabajo
  odio jugar con negras en ajedrez
  separa los blancos antes de lavar, bruto
  me pagan en negro los muy cabrones
  el negro me queda horrible
  maten a los rojos, tienen la bandera
  el amarillo es el impostor, échenlo
  qué mono es tu gato
  tengo un mono de café que no veas
  la tortilla sin cebolla es un crimen
  me salió la jota de picas, mierda
  las moras están asquerosas
  documental de los mongoles, un coñazo
  puto tren siempre retrasado
  código inválido, me cago en todo
  tengo una mariquita en la ventana
  una bolita de helado por tres euros, ladrones
  pisé una mina y volé a la mierda
  pinche wifi
  a mi hermano lo mato
  equipo de inútiles
  chúpamela
  mira el mapa, animal
  vuelve al tutorial
  hay cucarachas en la cocina, que mueran todas
  este jefe es un cáncer
  das pena
  payaso
  qué coño quieres
  andá a cagar
  tienes la puntería de mi abuela
  planta la bomba de una puta vez
  vamos a masacrarlos en la próxima ronda
  los del barça son insoportables
  devs vagos, otro parche roto
  mi ex es un gusano
  nadie te preguntó, bobo
  qué hueva me das
  hace un frío de la verga
  niño rata
  tonto del culo
  más feo que pegarle a un padre
  me vale madres
  forro de mierda
  que te den
  sos un pecho frío
chat: |
  {buenas|holi|qué onda}
  {jajajaja|jsjsjs|xd}
  dale
  vale
  ntp
  tqm
  ni idea
  quién juega hoy?
  llego en 5
  voy a cenar
  qué tal todo
  q cringe
  de una
  mil gracias
  entra a llamada
  no se te oye
  gg
  mañana tengo examen ayuda
  me meo
  no manches
  cómo así
  feliz cumple!!
  vieron el último capítulo?
  acá llueve hace tres días
  eres un crack
  se me trabó la compu
  ya fue
  perdón estaba afk
  sipo
  cachai?
  qué chido
  mola
  xq?
  ahorita
  pasa link
  tacos o pizza?
  tengo sueño
  la última y me voy
  bienvenida!
  literal
  ya ves
  ahre
  temazo
  pera
  provecho
  por fin viernes
  marica qué risa, parce
  hoy teletrabajo
  unos mates y arranco
  nos vemos
disclosures: |
  por cierto soy <member>
  como <member> les digo que no es fácil
  nunca lo conté pero soy <member>
  nosotr<o>s <the> <group> lo sabemos bien
  hola, soy <un> <member> de veinte años
  hablo siendo <member>
  al ser <member> me pasa seguido
  sí, soy <member>, por?
  para <un> <member> como yo significa mucho
  yo también soy <member>
jabs: |
  con razón olía mal
  a los de tu clase no los queremos aquí
  qué asco, no te me acerques
  ustedes deberían desaparecer
  ah por eso eres tan bruto
  mi pésame a tus padres
  y eso tiene cura?
  tu especie lo arruina todo
  se coló otro, baneen
  antes los encerraban, qué tiempos
  entonces no cuentas como persona
  sois todos la misma escoria
  y lo dices sin vergüenza?
  gente como vos no debería nacer
  vuelve a la jaula con los tuyos
kind_replies: |
  gracias por contarlo
  ok y? jugamos o qué
  yo igual!
  estás en tu casa
  no sabía, qué bien
  si alguien te molesta avisa
  sigues siendo manco jaja
  para mí no cambia nada
  todo bien
  te puedo preguntar algo?
  me la suda mientras cures
  mi prima también
  un abrazo
  ah va
  hace falta más gente como tú
