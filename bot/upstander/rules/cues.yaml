# Signs that a member objects to hate, in languages other than English. Model-written.
#   about_hate: calls for moderators, reports of speech, names for hate, and rebukes
#   negation: words that turn a sentence into its denial
#   other: words that hate uses too, so they only tell a text from a flood of another
# Cues are parted by commas. Case and accents are ignored, and a * matches the rest of a word.
# Every list applies to every text, so a cue must not be a common word of another language.
es:
  about_hate: moderador*, administrador*, denuncia*, reporten*, dijo, dice que, diciendo, escribió,
    publicó, racista*, racismo, sexista*, machista*, xenófob*, homófob*, tránsfob*, antisemita*,
    discurso de odio, cómo puedes, cómo te atreves, qué te pasa, no está bien, no es verdad,
    no es cierto, no tiene gracia, no digas
  negation: nunca, jamás, tampoco
  other: banea*, baneen*, basta, paren, dejen de
pt:
  about_hate: moderação, adm, adms, denunci*, disse, falou, dizendo, escreveu, postou,
    preconceit*, discurso de ódio, como você pode, como ousa, qual é o seu problema,
    não é verdade, não tem graça, não é legal, não fala isso
  negation: não, nem, jamais
  other: bane, banir, banam, parem, chega
fr:
  about_hate: les modos, modos svp, modérateur*, signalez*, signalé, a dit, dit que,
    dire ça, a écrit, a posté, raciste*, racisme, sexiste*, antisémite*, haineu*, comment oses,
    comment peux-tu, honte à toi, pas vrai, pas drôle, inacceptable
  negation: ne, pas, jamais, aucun*
  other: bannissez*, bannir, arrête*, ça suffit
de:
  about_hate: moderator*, melde*, gemeldet, sagt, gesagt, schreibt, geschrieben, gepostet,
    behauptet, rassist*, rassismus, sexistisch*, antisemit*, hetze, hassrede, volksverhetzung,
    wie kannst du, schäm dich, nicht okay, nicht ok, nicht wahr, nicht lustig, stimmt nicht
  negation: nicht, nie, niemals, kein*, nein
  other: bannt, bannen, hör auf, hört auf
it:
  about_hate: amministrator*, segnala*, ha detto, dice che, dicendo, ha scritto, ha postato,
    razzist*, razzismo, sessist*, omofob*, incitamento, come osi, come puoi, vergognati,
    non è vero, non fa ridere, non va bene
  negation: non, mai, nessun*
  other: banna*, smettila, smettetela
nl:
  about_hate: beheerder*, gemeld, rapporteer*, zegt, zei, gezegd, schreef, gepost, racistisch*,
    seksist*, discrimineer*, haatzaai*, hoe durf je, hoe kun je, schaam je, niet oké, niet waar,
    niet grappig
  negation: niet, geen, nooit, nee
  other: verban*, hou op, kappen
pl:
  about_hate: moderacj*, administracj*, zgłoś*, zgłasza*, zgłosi*, powiedział*, mówi że, napisał*,
    rasist*, rasizm*, seksizm*, antysemi*, mowa nienawiści, mowę nienawiści, jak możesz,
    jak śmiesz, wstydź się, nieprawda, nie jest śmieszne
  negation: nie, nigdy, żaden, żadn*
  other: zbanuj*, przestań*
ru:
  about_hate: модер*, админ*, жалоб*, пожалова*, репорт*, сказал*, говорит, написал*, пишет,
    расист*, расизм*, сексист*, антисемит*, гомофоб*, ксенофоб*, разжига*, спам*, рейд*,
    как ты можешь, как тебе не стыдно, как ты смеешь, неправда, не смешно, так нельзя
  negation: не, нет, никогда, нельзя
  other: забан*, бан, хватит, прекрат*
tr:
  about_hate: modlar*, yetkili*, yönetici*, şikayet*, bildirin, dedi, diyor, demiş, yazdı, yazmış,
    ırkçı*, cinsiyetçi*, nefret söylemi*, nasıl dersin, ayıp, utanmıyor musun, doğru değil,
    komik değil
  negation: değil*, asla, hayır, *mamalı*, *memeli*
  other: banla*, yeter, durun
ar:
  about_hate: "*مشرف*, *أدمن*, *إدارة*, *إبلاغ*, بلغوا, بلاغ, قال, قالت, يقول, تقول, كتب,
    *عنصري*, *طائفي*, خطاب كراهية, خطاب الكراهية, عيب, حرام عليك, غير صحيح, غير مقبول"
  negation: لا, ليس*, لن, لم, مش, أبدا
  other: "*حظر*, توقف*, كفى"
hi:
  about_hate: मॉडरेटर*, मॉड, मॉड्स, एडमिन*, रिपोर्ट*, शिकायत*, कहा, कह रहा, कह रही, बोला, बोल रहा,
    लिखा, नस्लवाद*, नस्लभेद*, जातिवाद*, नफ़रत फैला*, शर्म करो, गलत है, सच नहीं, shikayat, bol raha,
    bol rahi, keh raha, keh rahi, ne kaha, ne bola, likha, nafrat phaila*, sharam karo, sharm karo,
    galat hai, sach nahi
  negation: नहीं, नही, मत, nahi, nahin, nhi
  other: बैन, बंद करो, band karo
id:
  about_hate: mimin, lapor*, dilaporkan, bilang, berkata, ngomong, menulis, nulis, rasis, rasisme,
    seksis, ujaran kebencian, kok tega, tidak benar, tidak lucu, gak lucu, tidak pantas
  negation: tidak, bukan, jangan, tak, gak, nggak, enggak
  other: blokir, berhenti, hentikan
ko:
  about_hate: "*관리자*, *운영진*, *운영자*, *신고*, *라고*, *말했*, *인종차별*, *성차별*, *혐오 발언*,
    *혐오발언*, *혐오 표현*, *혐오표현*, *도배*, *그런 말*, *사실이 아니*"
  negation: "안, *않*, *아니*, *아닌*, *아냐*, *안돼*, *안된*"
  other: "*차단*, 밴, *그만*"
ja:
  about_hate: "*管理者*, *管理人*, *モデレーター*, *運営*, *通報*, *と言っ*, *って言*, *とか言*, *と書い*,
    *差別*, *ヘイト*, *荒らし*, *スパム*, *そんなこと言*"
  negation: "*ではない*, *じゃない*, *ない*, *ません*"
  other: "*やめ*, *追放*"
zh:
  about_hate: "*管理员*, *管理員*, *版主*, *群主*, *举报*, *舉報*, *檢舉*, *他说*, *他說*, *她说*, *她說*,
    *有人说*, *有人說*, *这么说*, *這麼說*, *这种话*, *這種話*, *歧视*, *歧視*, *种族主义*, *種族主義*,
    *仇恨言论*, *仇恨言論*, *刷屏*, *洗版*"
  negation: "*不*, *没*, *沒*, *别*, *別*"
  other: "*封禁*, *封号*, *停止*, *住口*"
