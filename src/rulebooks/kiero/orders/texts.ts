import { phrase, words } from '../../../engine';

export const notYours = phrase(
  '{hex} is not yours. You hold {held}.',
  'Гекс {hex} не ваш. Ваши гексы: {held}.',
  '{hex} 헥스는 이 장원의 땅이 아닙니다. 가진 헥스: {held}.',
  '{hex} n’est pas à vous. Vous tenez {held}.',
);
export const landless = words(
  'You hold no hexes. Ask the GM for land.',
  'У вас нет гексов. Попросите землю у ведущего.',
  '가진 헥스가 없습니다. GM에게 땅을 요청하세요.',
  'Vous ne tenez aucun hexagone. Demandez des terres au MJ.',
);
export const tooFewFamilies = phrase(
  'It needs {families} {families|family|families}, and you have {free} for it. Assign fewer, or first lower another hex.',
  'Нужно семей: {families}, а для этого есть {free}. Назначьте меньше или сначала снимите семьи с другого гекса.',
  '{families}가구가 필요하지만 쓸 수 있는 것은 {free}가구입니다. 수를 줄이거나 다른 헥스의 가구부터 줄이세요.',
  'Il faut {families} {families|famille|familles}, et vous en avez {free} pour cela. Affectez-en moins, ou réduisez d’abord un autre hexagone.',
);
export const noneFree = words(
  'No family is free. First lower another hex.',
  'Свободных семей нет. Сначала снимите семьи с другого гекса.',
  '남은 가구가 없습니다. 다른 헥스의 가구부터 줄이세요.',
  'Aucune famille n’est libre. Réduisez d’abord un autre hexagone.',
);
export const barren = words(
  'The potential there employs nobody. Choose another hex or resource.',
  'При таком потенциале там никому нет работы. Выберите другой гекс или ресурс.',
  '그곳의 잠재력으로는 아무도 일할 수 없습니다. 다른 헥스나 자원을 고르세요.',
  'Ce potentiel n’occupe personne. Choisissez un autre hexagone ou une autre ressource.',
);
export const badWeights = words(
  'No weight can be below 0, and one at least must be above it.',
  'Вес не может быть меньше 0, и хотя бы один должен быть больше.',
  '가중치는 0보다 작을 수 없고, 적어도 하나는 0보다 커야 합니다.',
  'Aucun poids ne peut être négatif, et l’un au moins doit dépasser 0.',
);
export const atWork = phrase(
  '{n} at work, with room for {room}.',
  'работает семей: {n}, всего мест: {room}.',
  '{room}가구 자리 중 {n}가구가 일합니다.',
  '{n} au travail, pour {room} {room|place|places}.',
);
export const crowded = phrase(
  'there is room for {room}, so {n} {n|stands|stand} idle.',
  'мест только {room}, поэтому {n} {n|семья остаётся|семьи остаются|семей остаются} без дела.',
  '자리가 {room}가구뿐이라 {n}가구는 일이 없습니다.',
  'il y a {room} {room|place|places}, donc {n} {n|reste|restent} sans travail.',
);
export const vacated = words(
  'nobody works there now.',
  'там больше никто не работает.',
  '이제 그곳에서는 아무도 일하지 않습니다.',
  'plus personne n’y travaille.',
);
export const recalled = phrase(
  '{n} {n|family|families} freed.',
  'освобождено семей: {n}.',
  '{n}가구를 불러들였습니다.',
  '{n} {n|famille libérée|familles libérées}.',
);
