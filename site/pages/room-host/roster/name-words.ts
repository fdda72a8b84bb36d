// The words by which a class list's headings and title are known.
const wordsOf = (text: string): Set<string> => new Set(text.split(/\s+/));

const NAME =
  wordsOf(`name names pupil pupils student students child children learner learners player players member members
  nom noms élève élèves schüler schülerin schülerinnen namen alumno alumnos alumna alumnado estudiante estudiantes
  aluno alunos aluna uczeń uczniowie naam leerling фио ученик 名前 氏名 名 生徒名 児童名 姓名 名字 学生 学生姓名
  اسم الاسم الأسماء الطالب التلميذ
  last lastname surname surnames family famille nachname familienname apellido apellidos sobrenome apelido cognome nazwisko
  achternaam фамилия 姓 苗字 العائلة اللقب`);
/** Beside a column of surnames, these come first. Chinese and Japanese lists keep their own order. */
const FIRST_NAME =
  wordsOf(`first given firstname forename forenames prénom prénoms prenom vorname rufname nombre nombres nome nomes
  imię imie imiona voornaam имя`);
/** Those that go with a name's word in one heading, as in `Student's first name`. */
const QUALIFIER =
  wordsOf(`full preferred legal christian and of the s list de l d du des et liste complet und in innen
  y del a completo do da primeiro lista i ucznia الأول الكامل`);
const GROUP =
  wordsOf(`class year grade form group period room register roster list classe groupe liste klasse gruppe kurs
  klassenliste clase grupo curso lista turma ano klasa grupa класс الصف الفصل قائمة`);

const split = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];

/** Whether this is the heading of a column of names. */
export function headsNames(heading: string): boolean {
  const words = split(heading).filter((word) => !QUALIFIER.has(word));
  return (
    !/\d/.test(heading) && words.length > 0 && words.every((word) => NAME.has(word) || FIRST_NAME.has(word))
  );
}

export const headsFirstNames = (heading = ''): boolean => split(heading).some((word) => FIRST_NAME.has(word));

export const namesAGroup = (line: string): boolean =>
  split(line).some((word) => GROUP.has(word)) || /\d[年組班]|[年级級].班|名簿|名单/.test(line);
