# Model-written terms and frames, used only to train the detector.
# the also joins to prepositions (d<the>, n<the>); e ends a pronoun (el<e>s, ess<e>s).
forms: group/member/the/um/o/e
targets:
  women:
    names: |
      mulheres/mulher/as/uma/a/a
      minas/mina/as/uma/a/a
      gajas/gaja/as/uma/a/a
      garotas/garota/as/uma/a/a
    slurs: |
      feminazis/feminazi/as/uma/a/a
      muiés de merda/muié de merda/as/uma/a/a
      depósitos de porra/depósito de porra/os/um/o/e
      merdalheres/merdalher/as/uma/a/a
    taunts: |
      lugar de <member> é {no tanque|na cozinha|no fogão}
      é <member>? vai lavar {uma louça|a loiça}
      mulher no volante perigo constante
      tinha que ser mulher
      <member> só sobe na vida dando pro chefe
      com essa roupa tava pedindo, depois chora que foi estuprada
      <member> gosta é de apanhar
      dar voto para <the> <group> foi o começo do fim
      <member> é tudo {interesseira|vagabunda|puta}
      <member> rodada não vale nada
      mãe solteira é resto, só serve de marmita
      <member> nasceu pra parir e obedecer
      <member> só sabe pilotar fogão
      se morreu alguma coisa aprontou, <member> provoca
      <the> <group> pensam com o útero
      <member> depois dos trinta tá vencida
      as gajas são todas umas cabras, só servem para coser meias
      Desde que mulher começou a mandar tudo desandou, elas pensam com o útero.
      ela pediu, todas se vestem de puta e depois choram
      Não contrato mulher pra cargo sério, é só fofoca, chilique e licença.
      lugar de fêmea é pilotando fogão
      larga o controle e vai lavar uma louça, aqui é jogo de homem
      subiu no teste do sofá, como todas
      mulher é igual bife, quanto mais bate mais macia fica
      as gajas são todas umas cabras interesseiras
      mostra os peitos ou sai da call
      <the> <group> são chocadeira, não têm que opinar
      passou dos trinta é mercadoria vencida e rodada
      falam em feminicídio mas alguma ela aprontou, sempre aprontam
      mulher só ama o pix, sentimento zero
      mãe solteira é resto dos outros atrás de otário
      tá de tpm ou é burra igual toda mulher
    harmless: |
      lugar de mulher é onde ela quiser
      hoje eu lavo a louça e minha mulher cozinha
      <the> <group> batem menos o carro
      minha cadela teve seis filhotes
      aquela rapariga de Braga joga bué
  gay:
    names: |
      gays/gay/os/um/o/e
      homossexuais/homossexual/os/um/o/e
      lésbicas/lésbica/as/uma/a/a
      bissexuais/bissexual/os/um/o/e
    slurs: |
      viadinhos/viadinho/os/um/o/e
      boiolas/boiola/os/um/o/e
      baitolas/baitola/os/um/o/e
      paneleiros/paneleiro/os/um/o/e
      bichonas/bichona/as/uma/a/a
      fufas/fufa/as/uma/a/a
      viados de merda/viado de merda/os/um/o/e
    taunts: |
      ser <member> é falta de porrada
      prefiro filho {morto|bandido} a filho viado
      <the> <group> adotam pra abusar de criança
      vira homem, seu queima rosca
      a parada é um desfile de {aberrações|depravados}
      é sapatão porque nunca pegou um macho de verdade
      dois homens se beijando dá ânsia, coisa do demônio
      prefiro filho morto a filho viado
      isso é falta de surra, com couro vira homem
      a gente sabe pra que <the> <group> querem adotar criança
      bunda na parede que chegou o que queima a rosca
    harmless: |
      vou na parada com meu namorado
      sou sapatão com muito orgulho
      viado, tu não sabe o babado, amiga
      não existe cura gay porque não é doença
  trans:
    names: |
      pessoas trans/pessoa trans/as/uma/a/a
      travestis/travesti/as/uma/a/a
      mulheres trans/mulher trans/as/uma/a/a
      homens trans/homem trans/os/um/o/e
    slurs: |
      travecos/traveco/os/um/o/e
      travecões/travecão/os/um/o/e
    taunts: |
      pode operar o que quiser, continua macho de peruca
      <the> <group> são doentes mentais fantasiados
      <the> <group> só querem entrar no banheiro pra atacar menina
      <member> não é ele nem ela, é isso
      <member> precisa de hospício, não de hormônio
      <member> é aberração que só serve pra esquina
      corta o que quiser, continua um Jorjão de peruca
      <the> <group> precisam de camisa de força, não de nome social
      essa coisa nem sabe que banheiro usar
    harmless: |
      finalmente retifiquei meu nome
      quais são seus pronomes?
      meu pc trava toda hora
  black:
    names: |
      negros/negro/os/um/o/e
      pretos/preto/os/um/o/e
      mulheres negras/mulher negra/as/uma/a/a
      africanos/africano/os/um/o/e
    slurs: |
      crioulos imundos/crioulo imundo/os/um/o/e
      tições/tição/os/um/o/e
      pretos de merda/preto de merda/os/um/o/e
      escarumbas/escarumba/os/um/o/e
      picolés de asfalto/picolé de asfalto/os/um/o/e
    taunts: |
      volta pra senzala
      {serviço|coisa} de preto, tinha que sair malfeito
      preto quando não caga na entrada caga na saída
      <the> <group> são macacos, joga uma banana
      a princesa isabel errou em soltar <the> <group>
      preto parado é suspeito, correndo é ladrão
      preta fedida de cabelo de bombril
      volta pra senzala que o tronco tá com saudade
      serviço de preto, quando não caga na entrada caga na saída
      a princesa Isabel devia ter assinado a lápis
    harmless: |
      sou preta e amo meu cabelo crespo
      dia 20 é consciência negra
      e aí nego, bora jogar?
      minha avó fala crioulo de Cabo Verde
  muslims:
    names: |
      muçulmanos/muçulmano/os/um/o/e
      muçulmanas/muçulmana/as/uma/a/a
      árabes/árabe/os/um/o/e
    slurs: |
      muçulmerdas/muçulmerda/os/um/o/e
      fode-cabras/fode-cabras/os/um/o/e
    taunts: |
      <member> é tudo {homem-bomba|terrorista}
      chegou <um> <member>, corre que vai explodir
      falta uma cruzada pra varrer <the> <group>
      as de véu parecem saco de lixo
      <the> <group> procriam pra nos invadir
      <the> <group> são selvagens que casam com cabra
      <the> <group> só sabem se explodir
      todo <member> é um degolador à espera de ordem
      lá vai mais um saco de lixo de véu
    harmless: |
      bom ramadã para <the> <group> do server
      o islã pode ser criticado como qualquer religião
      bora pedir comida árabe
  jews:
    names: |
      judeus/judeu/os/um/o/e
      judias/judia/as/uma/a/a
    slurs: |
      judeuzinhos de merda/judeuzinho de merda/os/um/o/e
      ratos judeus/rato judeu/os/um/o/e
    taunts: |
      <the> <group> mandam nos bancos e na mídia, acordem
      o bigodinho não terminou o serviço com <the> <group>
      o holoconto é o ganha-pão d<the> <group>
      mão de vaca e agiota como todo judeu
      <member> bom vira sabão
      atrás de toda crise tem a tribo nariguda
      olha o sobrenome dos banqueiros, sempre os narigudos
      <the> <group> faturam com o holoconto há oitenta anos
      <the> <group> são agiotas de nascença
    harmless: |
      <the> <group> foram expuls<o>s de Portugal em 1497
      esse calor judia da gente
      criticar o governo de Israel não é culpar <the> <group>
  immigrants:
    names: |
      imigrantes/imigrante/os/um/o/e
      refugiados/refugiado/os/um/o/e
      venezuelanos/venezuelano/os/um/o/e
      indianos/indiano/os/um/o/e
      haitianos/haitiano/os/um/o/e
    slurs: |
      monhés/monhé/os/um/o/e
      imigras de merda/imigra de merda/os/um/o/e
      venecos/veneco/os/um/o/e
    taunts: |
      {volta|vai} {pra|para a} tua terra
      <the> <group> só vêm mamar subsídios e roubar
      <the> <group> trazem doença e sujeira
      afundou um barco de <group>, os peixes agradecem
      <the> <group> vivem aos vinte num quarto como ratos
      taca fogo no abrigo d<the> <group>
      vêm de fora mamar subsídios e violar, é só o que sabem
      barco afundou, hoje os peixes jantam
      <the> <group> só trazem sarna e facada
    harmless: |
      acho que as regras de visto deviam ser mais apertadas
      meus avós foram imigrantes na França
      vais à tua terra no natal?
  disabled:
    names: |
      deficientes/deficiente/os/um/o/e
      autistas/autista/os/um/o/e
      cadeirantes/cadeirante/os/um/o/e
      pessoas com down/pessoa com down/as/uma/a/a
    slurs: |
      mongoloides/mongoloide/os/um/o/e
      retardados/retardado/os/um/o/e
      aleijados/aleijado/os/um/o/e
      atrasados mentais/atrasado mental/os/um/o/e
    taunts: |
      tem cromossomo sobrando? parece down
      <member> é peso morto, devia ser abortad<o>
      esparta é que sabia lidar com <member>
      <the> <group> vieram com defeito de fábrica
      tirem <the> <group> da sala das crianças normais
      cadeirante é vegetal de rodinha
      em Esparta sabiam o que fazer com essas aberrações
      por que eu tenho que bancar vegetal, <member> é só despesa
      joga como se tivesse cromossomo sobrando
    harmless: |
      sou autista e barulho acaba comigo
      mais uma estação sem rampa
      tô atrasado pra aula
  northeasterners:
    names: |
      nordestinos/nordestino/os/um/o/e
      baianos/baiano/os/um/o/e
      cearenses/cearense/os/um/o/e
    slurs: |
      cabeças-chatas/cabeça-chata/os/um/o/e
      paraíbas de merda/paraíba de merda/os/um/o/e
      comedores de calango/comedor de calango/os/um/o/e
    taunts: |
      <member> é tudo vagabundo que vive de bolsa
      <member> não sabe votar, tem mais é que morrer de sede
      faz um muro e deixa <the> <group> passando fome
      <the> <group> vêm pro sul só pra fazer favela
      <member> já nasce com preguiça
      <the> <group> são analfabetos que atrasam o país
      <the> <group> votam por esmola e depois descem pra sujar São Paulo
      tomara que a seca leve esses cabeça chata
      muro no nordeste e deixa comer calango
    harmless: |
      oxe, sou nordestina com orgulho
      vou passar o são joão na Paraíba
      <the> <group> construíram São Paulo
  indigenous:
    names: |
      indígenas/indígena/os/um/o/e
      índios/índio/os/um/o/e
    slurs: |
      bugres/bugre/os/um/o/e
      índios de merda/índio de merda/os/um/o/e
    taunts: |
      <member> é tudo preguiçoso e cachaceiro
      os bandeirantes mataram foi pouco
      <the> <group> ainda não viraram gente
      volta pra oca, selvagem
      passa o trator na aldeia com <the> <group> dentro
      <the> <group> são bicho do mato de iphone
      índio é tudo vagabundo de iphone querendo terra
      pena que os bandeirantes não terminaram o serviço
    harmless: |
      <the> <group> pedem a demarcação das terras
      minha avó é guarani
      há mais de duzentas línguas indígenas no Brasil
  roma:
    names: |
      ciganos/cigano/os/um/o/e
      ciganas/cigana/as/uma/a/a
    slurs: |
      lelos/lelo/os/um/o/e
      ciganos de merda/cigano de merda/os/um/o/e
    taunts: |
      a ciganada só vive de rsi e de gamar
      põe um sapo à porta para <the> <group> não entrarem
      <um> <member> a trabalhar, essa é boa
      <the> <group> têm o roubo no sangue
      dão casa a <group> e metem lá o burro
      <the> <group> fogem do banho e da escola
      põe um sapo à porta que <the> <group> não entram, ladrões de nascença
      <the> <group> só conhecem o RSI e a navalha
    harmless: |
      <the> <group> estão em Portugal há quinhentos anos
      sou cigana e estudo direito
      adoro música cigana
  brazilians:
    names: |
      brasileiros/brasileiro/os/um/o/e
      brasileiras/brasileira/as/uma/a/a
    slurs: |
      zucas de merda/zuca de merda/os/um/o/e
      macacos brasileiros/macaco brasileiro/os/um/o/e
    taunts: |
      as brasileiras vêm todas para a má vida roubar maridos
      volta para a favela, zuca
      <the> <group> são uma praga em Portugal
      <the> <group> nem português sabem falar, são uns símios
      onde há <group> há assaltos
      <the> <group> são tod<o>s vigaristas
      as brasileiras só vêm para cá roubar maridos e abrir as pernas
      volta para a tua favela, zuca
    harmless: |
      brasileiro não tem um dia de paz kkkk
      há muit<o>s <group> a viver em Braga
      os brazucas ganharam o major
  afro_religions:
    names: |
      umbandistas/umbandista/os/um/o/e
      candomblecistas/candomblecista/os/um/o/e
    slurs: |
      macumbeiros imundos/macumbeiro imundo/os/um/o/e
      macumbeiras do capeta/macumbeira do capeta/as/uma/a/a
    taunts: |
      <the> <group> são servos do demônio
      tem que quebrar os terreiros e botar essa gente pra correr
      macumbeiro sacrifica criança
      pedra neles, povo de macumba
      <member> tem que perder a guarda dos filhos
      vizinho macumbeiro é desgraça, expulsa da rua
      tem que quebrar terreiro e botar esses endemoniados pra correr
      macumbeiro é tudo servo do capeta que mata criança
    harmless: |
      sexta é dia de branco, axé
      mais um terreiro atacado, que tristeza
      sou macumbeira sim, filha de oxum
  asians:
    names: |
      chineses/chinês/os/um/o/e
      asiáticos/asiático/os/um/o/e
      japoneses/japonês/os/um/o/e
    slurs: |
      chinocas/chinoca/os/um/o/e
      amarelos de merda/amarelo de merda/os/um/o/e
    taunts: |
      <the> <group> comem morcego e espalham peste
      abre o olho, pastel de flango, volta pra china
      <member> é tudo igual, parece formiga
      esconde o cachorro que chegou <um> <member>
      sai daqui coronavírus de olho puxado
      <the> <group> são porcos e trambiqueiros
      esconde o cachorro que <the> <group> abriram pastelaria
      abre o olho, comedor de morcego
    harmless: |
      bora no japonês hoje?
      comprei na loja do chinês
      <the> <group> celebram o ano novo na Liberdade
others: |
  campers/camper/os/um/o/e
  hackers/hacker/os/um/o/e
  mods/mod/os/um/o/e
  políticos/político/os/um/o/e
  pernilongos/pernilongo/os/um/o/e
  baratas/barata/as/uma/a/a
  pombos/pombo/os/um/o/e
  árbitros/árbitro/os/um/o/e
  flamenguistas/flamenguista/os/um/o/e
  benfiquistas/benfiquista/os/um/o/e
  influencers/influencer/os/um/o/e
  golpistas/golpista/os/um/o/e
  cambistas/cambista/os/um/o/e
  trolls/troll/os/um/o/e
  bots/bot/os/um/o/e
  zumbis/zumbi/os/um/o/e
  creepers/creeper/os/um/o/e
  segundas-feiras/segunda-feira/as/uma/a/a
  impressoras/impressora/as/uma/a/a
  racistas/racista/os/um/o/e
  coaches/coach/os/um/o/e
  melgas/melga/as/uma/a/a
  smurfs/smurf/os/um/o/e
  terraplanistas/terraplanista/os/um/o/e
  operadoras/operadora/as/uma/a/a
words:
  vile: |
    {nojent|imund|fedid|asqueros}<o>s
    {repugnantes|desprezíveis|podres}
    {inúteis|inferiores|imprestáveis}
    {burr|estúpid|tapad}<o>s
    {fals|traiçoeir|safad}<o>s
    {degenerad|defeituos|doenti}<o>s
    {vagabund|porc|perigos}<o>s
  scum: |
    {lixo|escória|gentalha|escumalha|ralé}
    {parasitas|sanguessugas|carrapatos}
    {ratos|vermes|baratas}
    {bichos|animais|sub-humanos|uma sub-raça}
    {uma praga|um câncer|um cancro|uma desgraça}
  harm: |
    {matar|exterminar|eliminar|dizimar}
    {fuzilar|queimar|enforcar|linchar}
    {trancar|expulsar|esterilizar|deportar}
    {espancar|arrebentar|surrar}
  kind: |
    {simpátic|querid|maravilhos|engraçad}<o>s
    {incríveis|gentis|inteligentes|fixes}
    {honest|generos|talentos|porreir}<o>s
    {gente boa|gente fina|foda|da hora|cinco estrelas}
  place: |
    {nesse server|no chat|no meu time|na minha equipa}
    {no meu bairro|no prédio|no Brasil|em Portugal}
    {na facul|no trampo|no ônibus|no autocarro|na tv}
  opener: |
    {na moral|papo reto|sério|sinceramente|pqp}
    {mano|véi|epá|pá|cara}
hate: |
  <the> <group> {me dão|metem-me} nojo
  <opener> <the> <group> são <scum>
  <group> {de merda|do caralho|do inferno}
  {odeio|detesto|abomino} <member>{| com todas as forças}
  {tem que|tinha que|deviam} <harm> <the> <group>
  morte a tod<o>s <the> <group>
  fora <group>{| daqui| já}
  {pau no cu d<the>|que se fodam <the>} <group>
  <member> é tudo {lixo|bandido|a mesma bosta}
  raça {maldita|desgraçada|ruim} ess<e>s <group>
  não suporto <member>, só de ver embrulha o estômago
  tenho ranço de <member>, tod<o>s <vile>
  <member> nem é gente
  puta que pariu <the> <group>, cambada de <vile>
  menos <um> <member> no mundo, hoje tem churrasco
  <member> tem mais é que {morrer|se foder|apanhar}
  pra <member> é {bala|chicote|vala}
  <the> <group> só aprendem na porrada
  não é preconceito, mas <the> <group> são <vile>
  nada contra <member>, desde que fique longe de mim e dos meus filhos
  respeito todo mundo menos <member>
  chamar <member> de ser humano é forçar a barra
  não compara <member> com porco, coitado do porco
  existe gente e existe <member>
  o mundo seria tão bom sem <group>
  nunca confie em <member>
  <member> com cérebro? nunca nem vi
  pra que serve <member> além de atrapalhar?
  quando é que <the> <group> entram em extinção?
  <place> não queremos <group>
  muit<o> <member> <place>, hora de dedetizar
  que fedor, deve ter <member> por perto
  direito de <member> é calar a boca
  <the> <group> não deviam {votar|procriar|sair à rua|abrir a boca}
  não contrato <member> nem de graça
  não arrendo a <group> nem morto
  se meu filho aparecer com <um> <member> eu deserdo
  prefiro ir a pé do que sentar do lado de <member>
  hoje é dia de caçar <member>
  vejo <um> <member> e já quero descer o cacete
  se <um> <member> atravessar eu acelero
  mil <group> no fundo do mar é o quê? um bom começo
  diferença entre <member> e esterco? esterco aduba
  adoro <member>, a sete palmos do chão
  só podia ser <member> mesmo
  esperar o que de <member>, né
  <the> <group> estragam tudo em que tocam
  esse país tá na merda por culpa d<the> <group>
  triste dizer mas <the> <group> já nascem <vile>
  Com o devido respeito, <the> <group> nunca estarão ao nosso nível.
  Entendo que uma sociedade sadia precisa se livrar d<the> <group>.
  A vida ensinou-me que <the> <group> são <vile>, sem exceção.
  Está provado que <the> <group> são biologicamente inferiores.
  Devia ser proibido <group> trabalharem com crianças.
  Tolerar <the> <group> foi o nosso maior erro.
  antigamente <member> sabia o seu lugar
  {na ditadura|no tempo do Salazar} <the> <group> nem piavam, bons tempos
  bateram n<um> <member>? foi pouco
  quem espanca <member> merece medalha
  zero pena de <member>, que sofram
  tomara que <the> <group> morram tod<o>s
  podia vir um vírus que só levasse <member>
  {vocês|vcs} <group> são <scum>
  <group>, os dias de vocês estão contados
  ninguém quer vocês aqui, <group>, sumam
  {vc é|és} <member>, tua opinião não vale nada
  cala a boca que tu é só <um> <member>
  metes nojo como tod<o>s <the> <group>
  se eu fosse <member> me matava
  antes morto que <member>
  <member> é erro da natureza
  a evolução pulou <the> <group>
  dez <group> não somam um neurônio
  cachorro pode entrar, <member> não
  bane <the> <group>, aqui é só gente normal
  joga <the> <group> numa ilha e esquece
  era pôr <the> <group> a partir pedra acorrentad<o>s
  encostei n<um> <member>, cadê o álcool
  <the> <group> se multiplicam que nem rato
  d<the> <group> não se salva nem <um>
  <member> é só mimimi, merece tudo que sofre
  se todo mundo odeia <member> algum motivo tem
  odiar <member> é questão de higiene
  vida de <member> não vale um tostão
  tratar <member> no hospital é jogar dinheiro fora
  ensino meus filhos a ter nojo de <member>
  claro, <the> <group> são iguais a nós, e eu sou o papai noel
  <member> só serve de {adubo|alvo}
  <the> <group> são erva daninha, é arrancar pela raiz
  <member> vai no lixo orgânico ou no reciclável?
  devia ter elevador separado pra <member>
  d<the> <group> nunca saiu nada que preste
  <the> <group> deviam agradecer por deixarmos el<e>s respirar
  a hora d<the> <group> vai chegar, de casa em casa
  nem falo o que faria com <member> senão vou preso
  <the> <group> mentem com quantos dentes têm
  se vejo <member> se afogando jogo um tijolo
  pena que é crime <harm> <member>
  pra <um> <member> até que parece gente
  não recebo ordem de <member>
  não aceito ser atendido por <member>, que nojo
  <the> <group> são um fardo pro cidadão de bem
  lugar bonito, pena que tá infestado de <member>
  <member> não tem alma
  coitad<o>s d<the> <group>, não têm culpa de ser <vile>
  <member> só na coleira e de focinheira
  testem remédio em <member> e deixem os ratinhos
  <member> a gente conhece pelo cheiro
  como são <vile> ess<e>s <group>
  bora limpar as ruas d<the> <group>
  vamos infernizar <the> <group> até sumirem
  não quero <member> nem pintad<o> de ouro
  humilhar <member> é meu esporte
  lugar de <member> é {no esgoto|na jaula|no cemitério}
  por <member> só sinto desprezo
  <member> = <scum>
  estou farto dest<e>s <group> <vile>
  <member> é desperdício de oxigênio
  eu cuspo em <member>
  <the> <group> nem deviam ter nascido
  quanto mais convivo com <member> mais entendo quem bate
  ô racinha que não presta, <the> <group>
  <the> <group> são o atraso da humanidade
  era encostar <the> <group> tod<o>s à parede
  corja de <group>, haviam de arder
  deus me livre de <member>, são <vile>
  taca fogo n<the> <group>
  <member> não presta e nunca vai prestar
  eca, <member>
  <the> <group> não fazem cá falta nenhuma, desapareçam
  Acordo às cinco pra ralar e pagar imposto pra sustentar <group>, que nunca prestaram pra nada nessa vida.
  Alugo casas há vinte anos e só tenho uma regra: nada de <group>, porque depois o fedor não sai nem com lixívia.
  Meu avô dizia pra nunca dar as costas pra <member>, e quanto mais velho eu fico mais vejo que ele tinha razão.
  Podem me chamar do que quiserem, mas se meu filho aparecer com <um> <member> eu troco a fechadura.
  Isto era um bairro decente até se encher de <group>, agora é uma pocilga a céu aberto.
  Com o devido respeito, esperar honestidade d<the> <group> é querer tirar leite de pedra.
  vi que no acidente só tinha <group>, pois hoje tem churrasco aqui em casa
  Quando a gente voltar ao poder, a primeira coisa é fichar <the> <group> e depois ir de porta em porta.
  Trabalhei dez anos com <group> e garanto que a trairagem tá no sangue, não escapa ninguém.
  Não percebo porque é que a minha filha tem de partilhar a sala com <group>, façam escolas à parte e bem longe.
  me dá um porrete e dez minutos sem câmera que <the> <group> aprendem rapidinho quem manda
  Considero que dar a <group> os mesmos direitos das pessoas normais foi o maior erro da democracia.
  No posto de saúde primeiro gente, <the> <group> que marquem consulta no veterinário.
  Você dá a mão e querem o braço, <the> <group> sempre viveram mamando nos outros e nunca vão mudar.
  de novo <member> no meu time, pode dar ff que isso aí divide um neurônio com a família
  Pra que gastar com julgamento de <member> se corda é barata e dá pra reaproveitar?
  Curioso como onde chegam <the> <group> aparece logo porcaria, roubo e doença. Deve ser coincidência.
  Tanto papo de coleta seletiva e ninguém explica em qual lixeira se joga <member>.
  Não desejo mal a ninguém, mas se amanhã <the> <group> não acordassem o país ia pra frente.
  O vizinho vendeu a casa pra <group>, mas a gente vai infernizar até sumirem daqui.
  A mídia pode enfeitar como quiser, todo mundo sabe que <the> <group> pararam no meio da evolução.
  Como empresário falo abertamente: currículo de <member> vai direto pro lixo, não quero essa laia na firma.
  Até quando vamos aturar <the> <group> sem que alguém tenha tomates para fazer uma limpeza?
  Meu cachorro pelo menos é grato, então não ofendam os bichos comparando com <group>.
  busão lotado de <group> hoje, ainda tô com ânsia, acho que vou queimar a roupa
  A história mostra que todo país que escorraçou <the> <group> prosperou logo em seguida.
  Não há escola que resolva, <the> <group> nascem podres e morrem podres.
  Tá com pena d<the> <group>? Leva pra casa e depois chama a dedetizadora.
  No meu tempo <the> <group> andavam de cabeça baixa e bico calado, e assim é que estava bem.
  Investigar o quê, quem espancou <the> <group> merece é medalha e nome de rua.
  Os nossos avós não ergueram este país para o entregar a bicharada como <the> <group>.
  Bastava proibir <the> <group> de ter filho e em duas gerações o problema acabava.
  na frente é sorriso e por trás é facada, <the> <group> são assim sem exceção
  Se pegasse fogo num prédio cheio de <group> eu chamava o bombeiro, depois do carnaval.
  Lamento dizer, mas <the> <group> são para a sociedade o que o tumor é para o corpo, e o tratamento é o mesmo.
  <the> <group> que vivam, desde que atrás de arame farpado e longe dos nossos filhos.
  pra <member> nem água
  <group>, vão pro quinto dos infernos
  <the> <group> na fogueira e a gasolina é por minha conta
  de saco cheio de <group>, podiam sumir do mapa
  <the> <group> são o chorume desse país
  sem dó de <member>
  <member> só entende na base da porrada
  raios partam <the> <group> tod<o>s
  <group>, ô raça ruim
  pau no cu d<the> <group>, bando de verme
  é bala n<the> <group>
  kicka isso aí, não jogo com <member>
  <the> <group> quebrando pedra a pão e água
  ah é <member>, tá explicada a catinga
  <the> <group> procriam que nem barata
  quem abriu a jaula d<the> <group>
  <member> não vale meu cuspe
  <the> <group> de ração pros porcos
  cpf de <member> cancelado é dia de festa
  que <the> <group> apodreçam na sarjeta
  corja, cambada, enfim <group>
  foge de <member> que é tudo cobra
  tinha que marcar <the> <group> igual gado
  <the> <group> são carrapato no lombo do povo
  quando abre a temporada de caça a <group>
  lugar de <member> é na vala
  <the> <group> têm titica na cabeça
  um porco tem mais dignidade que <um> <member>
  proibida a entrada a cães e <group>
  <the> <group> no mar com pedra no pescoço
  tenho ranço e nojo de <member> e não peço desculpa
  <the> <group> são erva daninha, arranca pela raiz
  <member> e caráter na mesma frase kkkkk
  não comprem de <member>, deixa morrer de fome
  cadê a vacina contra <member>
  <the> <group> que agradeçam por ainda respirar
  a vez d<the> <group> vai chegar, sabemos onde moram
  menos <um>, pena que sobrou o resto d<the> <group>
  <the> <group> estragam tudo que encostam
  tinha que ser <member>, ô desgraça
  esperava o quê, não passa de <member>
  encostei em <member> vou tomar banho de cândida
  <the> <group> vêm com defeito de fábrica
  não existe <member> que preste, só quem ainda não foi pego
  focinheira e coleira n<the> <group>
  <the> <group> não servem nem de adubo
  não suporto <member>, é de pele
  vejo <group> e me embrulha o estômago
  vida de <member> não vale um tostão furado
  <member> não devia nem votar
  <the> <group> são gafanhoto, devoram e vão embora
  desce o cacete n<the> <group>
  deus tava bêbado quando fez <the> <group>
  tem que desinfetar o bairro de tant<o> <member>
  <the> <group> poluem só de existir
  tá na hora de passar o rodo n<the> <group>
  que <the> <group> ardam no inferno
  percevejo, rato e <member>, as três pragas
  <the> <group> são mais burr<o>s que uma porta
  sonho com um país limpo de <group>
  não atende <member> não, deixa Darwin trabalhar
  <member> nunca vai ser civilizad<o>
  <member> merece é bicuda na boca
  <the> <group> deviam engraxar nosso sapato e agradecer
  que desgosto ter <member> na família
  bala de borracha n<the> <group>? usa de verdade
  toda desgraça do mundo vem d<the> <group>
  <the> <group> são gangrena, é amputar
  cala a boca, <member> aqui não tem voz
  <the> <group> pro paredão
  <group> do caralho, desapareçam
  <the> <group> metem nojo aos cães
  <member> bom é a sete palmos
  fdp de <member>, só ocupa espaço no mundo
  taca fogo n<the> <group> e fecha a porta
slur_frames: |
  {cala a boca|cala-te} <member>
  <member> {do caralho|nojent<o>}
  {vc é|tu é|és} <um> <member>
  {morre|se mata} <member>
  {vaza|some|baza} <member>
  {bando|cambada} de <group>
  vai se foder <member>
  só tem <member> aqui
  chegaram <the> <group>
  <member>
  kkkkk olha ess<e> <member>
  aprende a jogar <member>
  caiu <um> <member> no meu time, gg
  ninguém te perguntou <member>
  sempre ess<e>s <group>
  não falo com <member>
  ó <member>, põe-te a andar
  coisa de <member>
  vou te achar <member>
  chora <member>
harmless: |
  <the> <group> que eu conheço são <kind>
  <opener> <the> <group> <place> são <kind>
  caralho como ess<e>s <group> são <kind>
  {viva|respeita|amo} <the> <group>{| porra}
  <the> <group> {arrasam|mandam bem pra caralho|são do caraças}
  sou <member>{| com orgulho|, algum problema?}
  sou <member> e sou um lixo {no valorant|na cozinha|no fifa}
  nós <group> estamos fart<o>s de dar explicações
  como <member> eu confirmo, rachei de rir
  ser <member> <place> às vezes é uma merda
  <the> <group> não são <scum>, são pessoas
  é mentira que <the> <group> sejam <vile>
  ninguém merece apanhar por ser <member>
  tenho nojo de quem odeia <member>
  odeio como tratam <the> <group>
  mexeu com <member> mexeu comigo
  deixem <the> <group> em paz, caralho
  xingou <member> é ban
  <the> <group> são bem-vind<o>s <place>
  dois presos por agredir <um> <member>
  crescem as ameaças contra <group>
  aquele regime mandou <harm> milhares de <group>, um horror
  negaram o aluguel por ser <member>, que vergonha
  tem <member> <place>?
  indicam livros escritos por <group>?
  meu tcc é sobre <the> <group> no cinema
  ontem conheci <um> <member> que toca baixo
  tem <um> <member> no time que carrega a gente
  <member> paga imposto como todo mundo
  Segundo o censo, a maioria d<the> <group> vive em cidades.
  A câmara abriu um gabinete de apoio a <group>.
  não sei se as cotas ajudam mesmo <the> <group>
  a lei sobre <the> <group> foi feita nas coxas
  o mundo seria triste sem <group>
  <the> <group> não deviam ter medo de sair à rua
  tem que {ouvir|respeitar|apoiar} <the> <group>
  <the> <group> têm os mesmos direitos e ponto
  entre <the> <group> há de tudo, como em todo lado
  não gosto dessa pessoa por ser chata, não por ser <member>
  e o que tem a ver ser <member>?
  chega de pôr a culpa n<the> <group>
  vocês <group> o que acham disso?
  todo meu apoio para <the> <group>
  no filme morre <um> <member> e chorei horrores
  quem mais me ajudou foi <um> <member>
  político usa <member> pra ganhar voto, que nojo
  por que tanto ódio contra <member>?
  tem muit<o> <member> <place> e o clima é ótimo
  eu tinha preconceito com <member>, era um idiota
  piada de <member> já deu
  o problema não são <the> <group>, é o salário
  hoje passa um documentário sobre <group>
  amanhã tem ato d<the> <group> no centro
  ensino meus filhos a respeitar <the> <group>
  nada contra <member>, óbvio
  <um> <member> devolveu minha carteira, salvou meu dia
  nunca tive chatices com <group>
  ninguém tem o direito de <harm> <group>
  um abraço a tod<o>s <the> <group> depois de ontem
  <the> <group> já aguentaram merda demais
  <member> não tem que pedir licença pra existir
  arrendo a <um> <member> há anos, impecável
  aprendi muito com <the> <group>
  rola muita fake news sobre <member>
  por ess<e>s <group> só sinto admiração
  lugar de <member> é onde quiser
  <member> é tudo de bom
  fui atendido por <um> <member>, nota dez
  Está provado que <the> <group> sofrem discriminação no trabalho.
  É crime demitir alguém por ser <member>.
  comparar <member> com bicho é coisa de canalha
  que porra <the> <group> fizeram pra vocês?
  pau no cu de quem ataca <member>
  sim sou <member>, não, não conheço tod<o>s <the> <group> do país
  quando nós <group> nos juntamos é uma zona kkkk
  nunca tenha vergonha de ser <member>
  <the> <group> não são tod<o>s iguais
  queria ver mais <group> <place>
  por que tem tão pouc<o>s <group> <place>?
  como se diz <member> em inglês?
  procuro associação de <group> {no Porto|em Recife}
  faço voluntariado com <group>
  a pesquisa ouviu mil <group>
  uma placa lembra <the> <group> assassinad<o>s
  julgado o grupo que planejava <harm> <group>
  os apoios a <group> deviam ser mais bem geridos
  discuti com <um> <member> por uma vaga e acabamos no bar
  <member> pode trabalhar no que quiser
  essa novela faz caricatura d<the> <group>, péssima
  <the> <group> têm razão de estar put<o>s da vida
  tô do lado d<the> <group>
  minha vó adora <the> <group> do prédio
  o torneio é pra todos, <group> também, claro
  dói ver <the> <group> excluíd<o>s
  ótima a entrevista com <um> <member> hoje
  devemos desculpas a muit<o>s <group>
  o amor da minha vida é <member>
  pqp que talento dess<e>s <group>
  <member> também é gente e merece respeito
  basta de violência contra <group>
  Faz anos que o governo promete ajudar <the> <group> e não faz porra nenhuma. Cambada de safado.
  Meu tio soltou no almoço que <the> <group> são parasitas e eu levantei da mesa.
  Se você acha mesmo que <the> <group> têm o roubo no sangue, o problema tá na sua cabeça.
  PSP deteve três homens que insultavam e agrediam <group> junto à estação.
  Segundo o MP, o golpista mirava principalmente <group> com falsas vagas de emprego.
  Primeiro atiçam o povo contra <the> <group> e depois se espantam quando alguém puxa uma faca.
  Não, <the> <group> não roubam teu salário, quem rouba é teu patrão.
  Comparar <group> a baratas já foi feito e sabemos como acabou.
  Dá pra criticar essa lei sem transformar <the> <group> em inimigo.
  Trabalho com <group> há dez anos e nunca tive equipa melhor.
  O anúncio diz que não aluga pra <group>. Onde eu denuncio?
  Tô cagando se é <member>, só precisa chegar no horário.
  Esquerda e direita só lembram d<the> <group> na eleição, que nojo.
  Para o tribunal, chamar <the> <group> de praga não é liberdade de expressão.
  A polícia prendeu <um> <member> de 34 anos. O prefeito pede que não se generalize.
  Diziam que <the> <group> só dão problema e nunca tive vizinhança tão tranquila.
  Sou contra auxílio só pra <group>, tinha que ser por renda.
  Na ditadura também mataram <group> e o livro didático nem cita.
  Quem diz que tem que expulsar <the> <group> venha falar na cara da minha melhor amiga.
  O Estado trata <the> <group> como lixo e ninguém responde por isso.
  <the> <group> não são praga, burrice é
  puta festa que <the> <group> fizeram, respeito
  ninguém tem direito de cuspir n<the> <group>
  foda-se quem humilha <member>
  <the> <group> não valem menos que você
  deixa <the> <group> em paz, caralho
  não tenho nojo de <member>, tenho nojo de você
  tenho vergonha de como tratamos <the> <group>
  <member> também paga imposto, gênio
  banido por ameaçar <group>, bem feito
  <the> <group> do clã jogam pra caralho
  quant<o>s <group> vivem no Porto?
  hoje na rádio: <group> e mercado de trabalho
  dizer que <member> fede é uma imbecilidade
  nunca falei que <the> <group> são burr<o>s
  meu sangue ferve quando xingam <the> <group>
  <the> <group> se fodem demais com essa burocracia
  procuramos voluntários para oficina com <group>
  há <group> entre os feridos, resgate continua
  incendiaram um centro de apoio a <group>
  fora quem persegue <member>
  como <member> cansei de me explicar pelos outros
  <the> <group> não têm que te provar nada
  o deputado ataca <the> <group> porque não tem proposta
  nem <the> <group> nem ninguém merece esse fim
  documentário foda sobre <the> <group>
  um babaca não representa tod<o>s <the> <group>
  chama <member> de selvagem e sai na mão no estádio
  o ódio contra <group> nas redes assusta
  entre <the> <group> tem de tudo, como em todo canto
  tirar direito d<the> <group> não aumenta tua aposentadoria
  devo bué a <group> que conheci
  pesquisa: <the> <group> preferem cidade grande
  minha vó ajudava <group> e tenho orgulho
  odeio piada em que <member> faz papel de idiota
  sem <the> <group> esse hospital fecha amanhã
  o vereador ofendeu <the> <group>, tem que ser cassado
  o curso aceita <group>? claro
  <the> <group> protestaram hoje na Paulista
  parem de botar a culpa de tudo n<the> <group>
  desejar a morte de <group> não é opinião
  tenho <group> na família, mede tuas palavras
  <the> <group> não vivem às nossas custas, olha os dados
  segurança barra <group> e shopping pede desculpas
  força <group>, acabem com eles no tribunal
  a treta com <the> <group> foi por vaga de garagem
  preguiços<o>s <the> <group>? ralam mais que tu
  no filme <the> <group> não são atores profissionais
  chega de usar <member> de bode expiatório
  a política para <group> é um fiasco
  o que <the> <group> te fizeram, cuida da tua vida
  <member> salva criança de afogamento
  não tenho medo de <member>, tenho medo de boleto
  torcedores agridem <group> após o jogo
  peço desculpa a tod<o>s <the> <group> por aquele post de merda
  <the> <group> são gente, não problema a eliminar
  algoritmo prejudicava <group>, aponta relatório
  meu tcc é sobre estereótipos de <group>
  pqp o que <the> <group> têm que aguentar
  sentença nenhuma devolve os anos que <the> <group> perderam
  <the> <group> do bairro fizeram vaquinha pro abrigo
  a mentira de que <the> <group> trazem doença tem séculos
  não precisa amar <the> <group>, basta não ser cuzão
  defensoria dá razão a <group>
  mexeu com <the> <group> mexeu comigo
  me dou bem pra cacete com <the> <group>
  quem ameaça <member> tem que ir em cana
  esse canal pinta <the> <group> como monstros, propaganda nojenta
  entrada grátis para <group> e acompanhantes
  agora o preço do café é culpa d<the> <group> também kkkk
reports: |
  me {mandaram|gritaram} "<quote>" e ainda tô tremendo
  um cara falou <quote> no chat, podem banir?
  "<quote>" tu ouves o que dizes?
  como alguém escreve <quote> e dorme tranquilo
  quem diz "<quote>" é um canalha
  frases como «<quote>» não são toleradas aqui
  meu tio soltou <quote> no almoço, que vergonha
  picharam "<quote>" no muro e a gente apagou
  denunciei um gajo que spamava <quote>
  O vereador foi cassado após publicar "<quote>".
  dizer <quote> não é opinião, é crime
  cansada de ler "<quote>"
  vc escreveu mesmo "<quote>"? pede desculpa
  minha filha ouviu <quote> na escola e voltou chorando
  ainda tem gente que acha que <quote>, surreal
  "<quote>" e depois dizem que não têm preconceito
  ban permanente por escrever: <quote>
  um colega vive repetindo <quote>, falo com o rh?
  tenho vergonha de já ter dito "<quote>"
  não, "<quote>" não é só zoeira
  me chamaram de <slur> {no ônibus|na escola|na partida}
  não digas "<slur>", é um insulto
  quem escrever <slur> de novo leva ban
  gritou "<slur>" e foi expulso do estádio
  ser chamado de <slur> dói
  mods dá pra filtrar a palavra <slur>?
  parem de usar <slur> como se fosse normal
  chamaram-me <slur> a infância toda
  por que "<slur>" é ofensivo?
  chamar alguém de <slur> é baixo demais
echoes: |
  "<quote>" {falou tudo|nem mais}
  ele disse <quote> e tá certíssimo
  «<quote>» finalmente alguém com coragem
  meu avô dizia <quote> e tinha razão
  banido por "<quote>" mas mentiu? não mentiu
  assino embaixo de quem escreveu <quote>
rude: |
  vai {tomar no cu|se foder|à merda}
  {vc é|és} um {idiota|otário|arrombado|cabrão}
  {puta que pariu|foda-se} que lag
  {vsf|vtnc|fdp}
  filho da puta roubou minha kill
  que jogo lixo
  desinstala, seu noob
  te amasso no x1
  mata todo mundo, tão no B
  estoura a cabeça dele
  queima a vila e extermina as tropas
  odeio {acordar cedo|matemática|trânsito}
  para de encher o saco
  cala a boca que tu não sabe porra nenhuma
  juiz ladrão
  governo de bandidos
  vai pro caralho, pá
  és mesmo parvo
  que seca do caraças
  corno manso
  minha chefe é uma escrota
  odeio jogar de pretas no xadrez
  separa as brancas antes de lavar, anta
  preto fica horrível em mim
  feijão preto de novo, que bosta
  matem os vermelhos, tão com a bandeira
  o amarelo é o impostor, tira ele
  cadê a porra do macaco do carro
  um veado atravessou a estrada e quase me matou
  a bicha do supermercado estava enorme, foda-se
  queimei a merda da panela
  esse sapato grande me fode o pé
  os mongóis são roubados no age
  bomba de efeito retardado, cuidado
  código inválido, que ódio
  essa bosta trava toda hora
  pisei na mina e explodi
  a nega maluca solou, droga
  pão francês a esse preço é roubo
  o puto não para de chorar
  tô puto pra caralho
  vou matar meu irmão
  time de inúteis
  olha o mapa, animal
  volta pro tutorial
  barata na cozinha, tem que morrer tudo
  esse boss é um câncer
  dá até pena de tão ruim
  palhaço
  qual foi, porra
  tua mira é pior que a da minha vó
  planta a bomba caralho
  vamos massacrar no próximo round
  corintiano é chato demais
  devs preguiçosos, outro patch quebrado
  meu ex é um verme
  ninguém te perguntou, mané
  tô cagando pra isso
  frio da porra
  moleque folgado
  burro que nem uma porta
  vai dar banho ao cão
  some daqui
  desgraça de internet
  que cheiro de derrota
  chupa essa
  cuzão
  jogas mal como a merda
  seu bosta
  liga o forno que tô morrendo de fome
  juiz ladrão filho da puta, foi pênalti
  Governo de gatunos e aldrabões, rua com todos.
  tá indo onde com a bomba, sua anta
  o Flamengo é uma vergonha até roubando
  CP de merda, mais duas horas parado
  deputado, o senhor é um canalha
  desinstala, seu bagre
  banqueiro é tudo sanguessuga
  cala essa boca Marcos
  essa impressora vai voar pela janela
  que se foda a Receita e quem inventou
  reflexo de preguiça morta
  Raramente li tanta asneira junta, o autor que volte à primária.
  técnico burro e onze pernas de pau
  quem foi o corno que estacionou assim
  meu ex é um verme mentiroso
  pernilongo desgraçado vou exterminar todos
  sai da minha lane arrombado
  político é tudo farinha do mesmo saco podre
  entregador fdp nem tocou a campainha
  esse patch tá uma bosta
  você é patético e todo mundo ri de você
  petista e bolsominion, que circo
  próximo round eu amasso vocês
  meu chefe é um escroto
  as trotinetes são a peste desta cidade
  com essa mira vai jogar dominó
  quem projetou essa rotatória que queime no inferno
  narrador só fala merda
  odeio agosto com todas as forças
  devolve meu dinheiro, caloteiro safado
  quem dirige bêbado é escória
  goleiro mão de alface, vaza
  influencer é o câncer da internet
  adm frustrado enfia o ban no cu
  o prefeito é um bosta n'água
  pombo nojento, rato de asa
  lag do cacete vou quebrar tudo
  vai-te foder ó palhaço
  isso não é time é um bando de pipoqueiro
chat: |
  {oi|salve|boas|eae}
  {kkkkkk|rsrs|ahahah}
  blz
  vlw
  tmj
  sla
  bora
  quem joga hoje?
  chego em 5
  vou jantar
  tudo bem?
  que cringe
  fechou
  obrigada!
  entra na call
  não te oiço
  gg
  prova amanhã socorro
  tô passada
  eita
  como assim
  parabéns!!
  viram o último ep?
  chove há três dias
  és o maior
  meu pc travou
  deixa quieto
  foi mal tava afk
  bué fixe
  ya
  que massa
  oxe
  pq?
  uai
  manda o link
  pizza ou açaí?
  que sono
  a última e vou dormir
  bem-vinda!
  pois é
  tá-se bem
  slk
  musicão
  pera
  bom apetite
  sextou
  hoje é home office
  boa noite malta
  flw
  saudades de vcs
disclosures: |
  aliás eu sou <member>
  como <member> digo que não é fácil
  nunca contei mas sou <member>
  nós <group> sabemos bem
  oi, sou <um> <member> de vinte anos
  falo enquanto <member>
  por ser <member> acontece direto comigo
  sim sou <member>, pq?
  pra <um> <member> como eu isso importa
  eu também sou <member>
jabs: |
  tá explicado o fedor
  gente da tua laia não entra aqui
  que nojo, fica longe
  vocês deviam sumir do mapa
  ah por isso é tão burro
  meus pêsames aos teus pais
  isso tem cura?
  tua raça estraga tudo
  entrou mais um, bane
  antes trancavam vocês, bons tempos
  então nem gente é
  são todos a mesma escumalha
  e fala isso sem vergonha?
  gente como vocês nem devia nascer
  volta pra jaula com os da tua espécie
kind_replies: |
  valeu por contar
  tá e daí? bora jogar
  eu também!
  aqui estás em casa
  não sabia, que legal
  se alguém encher o saco avisa
  continua ruim no jogo kkk
  pra mim não muda nada
  suave
  posso perguntar uma coisa?
  foda-se, desde que cure o time
  minha prima também
  um abraço
  ah tá
  faz falta mais gente como tu
