import { languageNamed } from '../languages.js';

/** Words that head a column, by what they mean. In other languages, headings are known by how they differ from their columns. */
const WORDS = {
  term: `term word front question vocabulary vocab phrase expression prompt terme mot recto vocabulaire wort begriff frage
    vokabel vorderseite palabra término pregunta vocabulario anverso palavra termo pergunta frente parola termine domanda
    woord vraag ord słowo słówko wyraz pojęcie pytanie slovo слово термин вопрос kelime sözcük soru kata từ λέξη
    単語 語彙 表 問題 用語 言葉 单词 單詞 單字 词语 生词 词汇 问题 正面 단어 질문 كلمة الكلمة المصطلح السؤال מילה शब्द คำศัพท์`,
  meaning: `definition translation meaning back answer gloss définition traduction verso réponse sens signification
    übersetzung antwort bedeutung rückseite traducción definición respuesta significado reverso tradução definição resposta
    traduzione significato definizione risposta vertaling betekenis antwoord översättning tłumaczenie znaczenie definicja
    odpowiedź překlad перевод значение определение ответ переклад anlam çeviri cevap arti nghĩa μετάφραση
    意味 訳 裏 答え 解答 意思 释义 翻译 翻譯 答案 背面 뜻 의미 정답 معنى المعنى الترجمة التعريف الجواب תרגום פירוש अर्थ ความหมาย`,
  spelling: 'kanji hanzi character simplified 漢字 汉字',
  reading: 'reading pronunciation pinyin romaji kana hiragana furigana transliteration ipa 読み 読み方 拼音',
  subject: 'country state element infinitive singular name event pays land país',
  fact: 'capital symbol past participle plural year capitale hauptstadt',
  note: `note remark comment example sentence hint usage context extra remarque exemple commentaire notiz beispiel
    beispielsatz anmerkung nota ejemplo exemplo esempio voorbeeld uwagi przykład пример примечание 例文 備考 メモ 例句 备注 예문 مثال ملاحظات`,
  label: `# № id guid no nr num number index rank frequency tag level cefr jlpt hsk unit lesson chapter week page topic theme
    category deck type pos speech class gender difficulty source url niveau unité leçon chapitre thème catégorie genre
    stufe lektion einheit kapitel seite thema kategorie wortart nivel unidad lección tema categoría nível unidade lição
    livello poziom lekcja lp уровень урок тема 番号 品詞 課 レベル 序号 编号 词性 级别 번호 품사 الرقم المستوى الوحدة`,
};

const MEANINGS = new Map(
  Object.entries(WORDS).flatMap(([meaning, all]) => all.split(/\s+/).map((word) => [word, meaning] as const)),
);

/** A key of `WORDS`, or a language. Of `Example sentence` or `Word ID`, it is the last word that is known. */
export function meaningOf(heading = ''): string | undefined {
  const words = heading.toLowerCase().match(/[\p{L}\p{M}#№]+/gu) ?? [];
  if (words.length > 3) return undefined;
  const meanings = words.map((word) => MEANINGS.get(word) ?? MEANINGS.get(word.replace(/s$/, '')));
  const aside = meanings.findLast((meaning) => meaning === 'note' || meaning === 'label');
  return aside ?? languageNamed(heading) ?? meanings.findLast(Boolean);
}
