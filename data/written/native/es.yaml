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
      Desde que mandan las tías todo se va al carajo, piensan con los ovarios.
      ella se lo buscó, todas se visten de zorras y luego lloran
      No contrato <group> para puestos serios, solo traen chismes, histeria y bajas.
      calladita y a lavar los platos, que para eso naciste hembra
      mija suelta el control y hazme un sándwich, esto es de hombres
      a saber cuántas rodilleras gastó para el ascenso, como todas
      a la mujer y a la mula, vara dura
      todas putas, sin excepción
      enseña las tetas o salte del canal
      <the> <group> son incubadoras con patas
      pasados los treinta <un> <member> es mercancía caducada
      si las matan por algo será, ninguna es santa
      las minas solo aman la billetera, no tienen alma
      las luchonas son sobras de otro buscando cajero
      andas en tus días o eres bruta como todas las viejas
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
      prefiero un hijo muerto que maricón
      el orgullo es un desfile de degenerados para encerrar
      ya sabemos para qué quieren niños <the> <group>
      culos a la pared que llegó el que pierde aceite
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
      córtate lo que quieras, sigues siendo un Manolo con peluca
      a <the> <group> camisa de fuerza y no DNI nuevo
      esa cosa ni sabe a qué baño entrar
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
      vuelve al árbol a comer plátanos
      no te cases con un negro, hay que mejorar la raza
      <the> <group> en tres mil años no salieron de la choza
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
      <the> <group> solo saben inmolarse y follar cabras
      cada <member> es un degollador en potencia
      sangre de cerdo en la mezquita y verás cómo corren
      otra bolsa de basura con velo y cinco crías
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
      mira los apellidos de los banqueros, siempre los narigones
      <the> <group> llevan ochenta años cobrando del holocuento
      lástima que no los hicieron jabón a todos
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
      ahí vienen a pagarnos las pensiones a machetazos
      patera hundida, hoy comen los peces
      <the> <group> solo traen sarna y violaciones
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
      en Esparta sabían qué hacer con estos engendros
      por qué tengo que mantener vegetales, <the> <group> son puro gasto
      juegas como si te sobrara un cromosoma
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
      guardad el cobre que vienen <the> <group>
      el <member> si no te la da a la entrada te la da a la salida
      <the> <group> aprenden a robar antes que a andar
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
      panchitos de vuelta a la selva con su reguetón
      <the> <group> son monos de metro y medio con machete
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
      <the> <group> solo exportan sicarios y prostitutas
      arruinaron su país y vienen a infestar el nuestro, venecos
      donde llega un veneco llega el hampa, lo traen en la sangre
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
      lástima que la conquista dejó tantos vivos
      no tiene la culpa el indio sino el que lo trata como gente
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
      escondan al gato que abrieron <the> <group>
      comemurciélagos, apestaron el planeta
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
  Me levanto a las seis a partirme el lomo para que luego vivan del cuento <the> <group>, que no han aportado nada en su puñetera vida.
  Llevo veinte años alquilando pisos y tengo una sola norma: nada de <group>, que luego no sacas la peste ni con lejía.
  Mi abuelo decía que a <the> <group> nunca hay que darles la espalda, y cuanto más viejo me hago más razón le doy.
  Díganme lo que quieran, pero si mi hijo llega a la casa con <un> <member> los saco a patadas a los dos.
  Este era un barrio decente hasta que se llenó de <group> y ahora es un estercolero.
  Con el debido respeto, esperar honradez de <the> <group> es pedirle peras al olmo.
  leo que en el accidente solo había <group> y qué quieren que les diga, hoy ceno más a gusto
  Cuando gobernemos los nuestros, lo primero será hacer una lista de <the> <group> y pasar puerta por puerta.
  Laburé diez años con <group> y te aseguro que la traición la llevan en la sangre, no se salva ni un<o>.
  No entiendo por qué mi hija tiene que compartir aula con <group>, que les hagan colegios aparte y bien lejos.
  denme un bate y diez minutos sin cámaras y van a ver cómo <the> <group> aprenden quién manda
  Considero que conceder a <the> <group> los mismos derechos que a la gente normal fue el mayor error de la democracia.
  En urgencias primero las personas, y <the> <group> que pidan cita en el veterinario.
  Les das la mano y te agarran el codo, <the> <group> siempre han chupado del bote y siempre lo harán.
  otra vez <group> en mi equipo, ríndanse ya que comparten una neurona entre tod<o>s
  Para qué gastar en juicios con <the> <group> si una soga sale más barata y se puede reutilizar.
  Qué curioso que donde llegan <the> <group> aparecen la mugre, los robos y las enfermedades. Casualidad, seguro.
  Tanto hablar de reciclaje y nadie me explica en qué contenedor se tira a <the> <group>.
  No le deseo mal a nadie, pero si mañana <the> <group> no amanecieran viviríamos todos más tranquilos.
  El vecino le vendió la casa a un<o>s <group>, pero les vamos a hacer la vida imposible hasta que se larguen.
  La prensa lo puede maquillar como quiera, todos sabemos que <the> <group> se quedaron a medio evolucionar.
  Como empresario lo digo claro: los currículums de <group> van directos a la papelera, no quiero esa calaña en mi negocio.
  ¿Hasta cuándo vamos a aguantar a <the> <group> sin que nadie tenga los huevos de hacer limpieza?
  Mi perro por lo menos es agradecido, así que no insulten a los animales comparándolos con <the> <group>.
  el metro venía lleno de <group> y todavía traigo náuseas, voy a tener que quemar la ropa wey
  La historia demuestra que todo país que echó a <the> <group> a palos prosperó al día siguiente.
  No hay educación que valga, <the> <group> nacen podrid<o>s y podrid<o>s se mueren.
  Si tanto te gustan <the> <group> métel<o>s en tu casa, progre, y luego llamas al de las plagas.
  En mis tiempos <the> <group> iban con la cabeza gacha y sin rechistar, como tiene que ser.
  Qué investigación ni qué nada, al que apaleó a es<o>s <group> habría que ponerle una calle.
  Nuestros abuelos no levantaron este país para dejárselo a alimañas como <the> <group>.
  Bastaría con prohibir por ley que <the> <group> tengan hijos y en dos generaciones asunto resuelto.
  de frente te sonríen y por detrás afilan el cuchillo, así son <the> <group> sin excepción
  Si ardiera un edificio lleno de <group> yo llamaría a los bomberos, pero después de la siesta.
  Lamento decirlo, pero <the> <group> son a la sociedad lo que un tumor al cuerpo, y el tratamiento es el mismo.
  Que vivan <the> <group> si quieren, pero detrás de una alambrada y lejos de nuestros hijos.
  <group> a chingar a su madre, nadie l<o>s quiere
  <the> <group> a la hoguera y yo pongo la nafta
  hasta los cojones de <group>, que desaparezcan
  <the> <group> son la lacra de este país
  <the> <group> solo entienden a garrotazos
  mal rayo parta a tod<o>s <the> <group>
  <group>, mala ralea
  me cago en <the> <group> y en toda su estirpe
  plomo para <the> <group>
  kickeen a eso, no juego con <group>
  <the> <group> a picar piedra a pan y agua
  ah es <un> <member>, con razón el olor
  <the> <group> se reproducen como cucarachas
  quién les abrió la jaula a <the> <group>
  en <the> <group> no gasto ni saliva para escupir
  <the> <group> de comida para los chanchos
  haga patria, acabe con <un> <member>
  que <the> <group> revienten en una cuneta
  morralla, gentuza, o sea <group>
  <un> <member> no es gente
  lejos de <the> <group>, son víboras
  a <the> <group> habría que marcarl<o>s como al ganado
  <the> <group> son garrapatas del estado
  cuándo se abre la veda de <group>
  el sitio de <the> <group> es la cloaca
  <the> <group> tienen aserrín en la cabeza
  un cerdo tiene más dignidad que <un> <member>
  prohibida la entrada a perros y <group>
  <the> <group> al mar con una piedra al cuello
  <the> <group> me dan repelús y asco y no pido perdón
  <the> <group> son mala hierba y se arranca de raíz
  <group> y decencia en la misma frase jajaja
  no les compren a <the> <group>, que se mueran de hambre
  para cuándo la vacuna contra <the> <group>
  que agradezcan <the> <group> que todavía respiran
  ya les va a tocar a <the> <group>, sabemos dónde viven
  un<o> menos, lástima el resto de <group>
  <member> tenía que ser, qué asco
  qué esperabas, si no es más que <un> <member>
  toqué a <un> <member> y me tuve que bañar en cloro
  <the> <group> vienen con falla de fábrica
  no hay <member> decente, solo sin pillar
  bozal y correa para <the> <group>
  <the> <group> no sirven ni de abono
  les tengo un odio a <the> <group> que no me cabe
  veo <group> y se me revuelve el estómago
  la vida de <un> <member> no vale un carajo
  <the> <group> no deberían ni votar
  <the> <group> son langostas, arrasan y siguen
  a <the> <group> leña y más leña
  dios andaba pedo cuando hizo a <the> <group>
  hay que fumigar la colonia de tant<o> <member>
  <the> <group> contaminan con solo existir
  ya es hora de darles piso a <the> <group>
  que <the> <group> se pudran en el infierno
  chinches, ratas y <group>, las tres plagas
  <the> <group> son más brut<o>s que un arado
  sueño con un país limpio de <group>
  no atiendan a <the> <group>, que actúe Darwin
  aunque la mona se vista de seda, <member> se queda
  a <the> <group> patada en la boca y listo
  <the> <group> deberían lustrarnos los zapatos y dar las gracias
  qué desgracia que te salga <un> <member> en la familia
  ¿balas de goma para <the> <group>? de las de verdad
  todo lo malo del mundo viene de <the> <group>
  <the> <group> son gangrena, toca amputar
  cierra el hocico, aquí <the> <group> no opinan
  <the> <group> al paredón
  <group> culia<o>s, ojalá se extingan
  manga de lacras <the> <group>
  pinches <group>, nomás estorban en el mundo
  <the> <group> son el lastre de la humanidad
  qué ganas de ver a <the> <group> suplicando de rodillas
  <the> <group> valen menos que la mugre de mis uñas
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
  El gobierno lleva años prometiendo ayudas a <the> <group> y no hace una mierda. Sinvergüenzas.
  Mi cuñado soltó en la cena que <the> <group> son parásitos y me levanté de la mesa.
  Si de verdad crees que <the> <group> llevan el robo en la sangre, el problema está en tu cabeza.
  Detenidos tres jóvenes que insultaban y golpeaban a <group> frente a la estación.
  Según la fiscalía, el acusado estafaba sobre todo a <group> con falsas ofertas de empleo.
  Primero azuzan a la gente contra <the> <group> y luego se sorprenden de que alguien saque un cuchillo.
  No, <the> <group> no te roban el sueldo, te lo roba tu jefe.
  Comparar a <the> <group> con cucarachas ya se hizo antes y sabemos cómo terminó.
  Se puede criticar esta ley sin convertir a <the> <group> en el enemigo.
  Laburo con <group> hace diez años y nunca tuve mejor equipo.
  El anuncio dice que no alquila a <group>. ¿Dónde se denuncia?
  Me vale verga si es <un> <member>, con que llegue a tiempo.
  Izquierda y derecha solo se acuerdan de <the> <group> en campaña, qué asco.
  El tribunal concluye que llamar plaga a <the> <group> no es libertad de expresión.
  Se trata de <un> <member> de 34 años, ya bajo custodia. El alcalde pide no generalizar.
  Me decían que <the> <group> solo traen problemas y nunca tuve vecinos más tranquilos.
  Estoy en contra de un bono solo para <group>, debería ir según la renta.
  En la dictadura también mataron a <group> y los libros ni lo mencionan.
  El que dice que hay que echar a <the> <group> que se lo diga a la cara a mi mejor amiga.
  El estado trata a <the> <group> como basura y nadie responde.
  <the> <group> no son una lacra, la ignorancia sí
  pedazo de fiesta montaron <the> <group>, la puta hostia
  nadie tiene derecho a escupir a <the> <group>
  que se joda quien humilla a <the> <group>
  <the> <group> no son menos que nadie
  dejen de joder a <the> <group>, carajo
  no me dan asco <the> <group>, me das asco tú
  me avergüenza cómo tratamos a <the> <group>
  <the> <group> también pagan impuestos, genio
  baneado por amenazar a <the> <group>, bien hecho
  <the> <group> del clan juegan bien chingón, pinches cracks
  cuánt<o>s <group> viven en Lima?
  hoy en la radio hablan de <group> y empleo
  eso de que <the> <group> huelen mal es una gilipollez
  jamás dije que <the> <group> fueran tont<o>s
  me hierve la sangre cuando insultan a <the> <group>
  <the> <group> la pasan como el orto con tanto trámite
  se buscan voluntarios para un taller con <group>
  hay <group> entre los heridos, sigue el rescate
  incendian un centro para <group>, sin víctimas
  fuera los que acosan a <the> <group>
  como <member> me cansa dar explicaciones por otros
  <the> <group> no tienen que demostrarte nada
  el diputado ataca a <the> <group> porque no tiene programa
  ni <the> <group> ni nadie merece acabar así
  documental de puta madre sobre <the> <group>
  un imbécil no representa a tod<o>s <the> <group>
  llamas salvajes a <the> <group> y tú te pegas en la cancha
  el odio a <the> <group> en redes da miedo
  quitar derechos a <the> <group> no te sube la pensión
  les debo un chingo a <the> <group>
  encuesta: <the> <group> prefieren las ciudades grandes
  mi abuela ayudaba a <the> <group> y me enorgullece
  odio los chistes donde <the> <group> quedan de idiotas
  sin <the> <group> este hospital cierra mañana
  el concejal insultó a <the> <group>, a la puta calle con él
  el curso admite <group>? claro
  <the> <group> marcharon hoy frente al Congreso
  desear la muerte a <the> <group> no es una opinión
  tengo <group> en la familia, cuidado con lo que dices
  <the> <group> no viven del cuento, mira los datos
  un portero niega la entrada a dos <group> y el local se disculpa
  ánimo <group>, reviéntenlos en el juicio
  la bronca con <the> <group> fue por un estacionamiento
  ¿vag<o>s <the> <group>? curran más que tú
  en la peli <the> <group> no son actores profesionales
  ya vale de usar a <the> <group> de chivo expiatorio
  la política hacia <the> <group> es un fracaso absoluto
  en qué te afectan <the> <group>, métete en tu vida
  <un> <member> salva a un niño de ahogarse
  no me asustan <the> <group>, me asusta la hipoteca
  ultras agreden a <group> tras el partido
  pido perdón a <the> <group> por aquel tuit de mierda
  <the> <group> son personas, no un problema que eliminar
  el algoritmo discriminaba a <the> <group>, según el informe
  mi tesis va de estereotipos sobre <the> <group>
  joder lo que tienen que aguantar <the> <group>
  ninguna sentencia devolverá a <the> <group> los años perdidos
  <the> <group> del barrio juntaron plata para el refugio
  el bulo de que <the> <group> traen enfermedades tiene siglos
  no hace falta amar a <the> <group>, basta con no ser un cabrón
  el defensor del pueblo respalda a <the> <group>
  con <the> <group> no se metan
  con <the> <group> me llevo de la hostia
  quien amenaza a <the> <group> debe ir preso
  esa cadena pinta a <the> <group> como monstruos, propaganda asquerosa
  entrada gratis para <group> y acompañantes
  ahora la inflación también es culpa de <the> <group> jajaja
  no fueron <the> <group> quienes saquearon el país
  dicen que <the> <group> sobran y yo digo que sobran los que lo dicen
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
  árbitro vendido hijo de puta, era penal
  Gobierno de ladrones y mamarrachos, váyanse todos.
  a dónde vas con la bomba, pedazo de pelotudo
  el Madrid da asco hasta cuando roba
  Renfe de mierda, otras dos horas parados
  señoría, es usted un miserable
  los fondos buitre son sanguijuelas
  cierra el orto Marcos
  esta impresora va a salir por la ventana
  me cago en Hacienda y en quien la inventó
  tienes los reflejos de un perezoso muerto
  Pocas veces leí tanta estupidez junta, que el autor vuelva a primaria.
  técnico inútil y once pechos fríos
  qué pendejo se estacionó así
  mi ex es una rata mentirosa
  malditos mosquitos los voy a exterminar
  sal de mi línea, gilipollas
  los políticos son todos la misma mafia
  pinche repartidor ni tocó el timbre
  este parche es una bazofia
  das pena y todos se ríen de ti
  fachas y progres, vaya circo de payasos
  la próxima ronda los hago mierda
  mi jefe es un tremendo mamón
  los patinetes son la peste de esta ciudad
  con esa puntería vete a jugar al parchís
  que arda en el infierno quien diseñó esta rotonda
  el relator solo dice huevadas
  odio enero con toda mi alma
  devuélveme la plata, malparido
  los que manejan borrachos son escoria
  portero manos de mantequilla, lárgate
  los influencers son el cáncer de internet
  admin amargado, métete el ban por el culo
  el alcalde es un fantoche
  palomas asquerosas, ratas con alas
  la concha de tu madre lag
  weon tonto, aprende a jugar
  no son un equipo, son una manga de muertos
  eres más inútil que un cenicero en una moto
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
