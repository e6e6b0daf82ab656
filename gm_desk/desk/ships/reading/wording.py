"""The words around a ballot, in Russian, English and Japanese.

The patterns run on masked text, where every passenger's name is one private-use character.
"""

import re

from gm_desk.text.names import JAPANESE

FIRST_MASK = 0xF0000
NAME = "[\U000f0000-\U000ffffd]"


def _any(words: str, japanese: str = "") -> re.Pattern[str]:
    """Whole words, or Japanese anywhere."""
    letter = rf"[^\W_{JAPANESE}]"
    pattern = rf"(?<!{letter})(?:{'|'.join(words.split())})(?!{letter})"
    return re.compile("|".join([pattern, *japanese.split()]), re.IGNORECASE)


ARROW = r"→|⇒|➡|⟶|-+>|=+>"
KEYWORD = _any(r"(?:пере)?голос(?:ую|а)? голосование(?=\s*:) (?:re)?vot(?:es?|ing) ballot", "投票先?")
# What may stand between a keyword and its picks: «Голос (день 2):», "Vote for:", 「投票は：」.
AFTER_KEYWORD = re.compile(
    rf"(?:\s*(?:за|for|は|\d+|\([^()]{{0,20}}\)|день|day))*\s*(?::|{ARROW}|[-–—=\]】])", re.IGNORECASE
)
ABSTAINS = _any(
    r"воздерж\w+ ни\sза\sкого никого никто пас пропускаю пусто\w* не\sголосую "
    r"abstain\w* nobody no\sone none pass blank",
    "棄権 白票 なし 無し 投票しません 投票しない",
)
NEGATION = _any(r"не нет ни без no not never don['’]?t won['’]?t", "ない ません せず なし 無し")
WAVERING = _any(
    r"или либо если может возможно вчера завтра бы кроме вместо против "
    r"or if maybe unless yesterday tomorrow except instead against",
    r"\? 以外 ではなく じゃなく または もしくは かも なら 昨日 明日",
)
RETRACTING = _any(r"отмен\w+ снима\w+ убира\w+ шучу шутка unvote cancel\w* kidding", "取り?消 撤回 冗談")
RESTATING = re.compile(rf"{NAME}\s*(?::|{ARROW})\s*{NAME}|^\s*[-+]{NAME}.*[-+]{NAME}|{NAME}(?:さん)?の投票")
# «Вук, удачи!» speaks to a passenger, and picks nobody.
GREETING = _any(
    "привет здравствуйте спасибо удачи hi hello thanks thank luck", "こんにちは こんばんは ありがとう"
)
BARE_NAMES = re.compile(rf"(?:{NAME}|[\W\d_]|\b(?:и|за|and)\b|と|さん)+", re.IGNORECASE)
REASON = _any(r"потому так\sкак т\.?к ибо поскольку because since", "なぜなら 理由")
GOVERNING = _any("за против в")
MEMO = re.compile(r"(?:^|(?<=[;.!。；！\n]))\s*(?:заметка|memo|メモ)\s*[:：]", re.IGNORECASE)

CAT = _any(
    r"кот(?:а|у|е|ом|ика?)? [бм][уи]нч[аеиу] даут cat [bm][ui]ncha doubt кручу",
    "(?:運転)?猫 ブンチャ ミンチャ ダウト",
)
DOUBT = _any(r"\w*кру[чт]\w+ провер\w+ даут doubt\w* check\w* twist\w*", "ダウト 捻[りる]? ひね[りる]")
BUNCHA = _any("бунч[аеиу] buncha", "ブンチャ")
MINCHA = _any("минч[аеиу] mincha", "ミンチャ")
NEW_CAT = re.compile(r"\b(?:на|to|into|with)\s+(\w+)|(ブンチャ|ミンチャ)[にへ]", re.IGNORECASE)
LEAVE = _any(r"оставл\w+ оставить трогаю leave keep", "そのまま")
SUSPECT = _any(
    r"комнат\w+(?:\sраздумий)? подозрева\w+ suspect (?:reflection\s)?room", "要注意(?:人物)? 反省室"
)

FILLER = _any(
    r"\d+(?:-?[йяе]|st|nd|rd|th)? я мой мои моя свой за и а в на с же это вот так ну пока тогда также тоже "
    r"ещ[её] (?:пере)?голос(?:ую|а|ует|ование)? отда[юм] выбираю выбор меняю ставлю отправ\w+ сажаю "
    r"назначаю пусть будет ид[её]т сегодня день итак ладно хорошо ок пожалуй наверное привет здравствуйте "
    r"добрый вечер утро доброе спасибо пожалуйста удачи всем мастер ведущий передумала? "
    r"thank\syou (?:hi|hello|luck)\s(?:all|everyone) "
    r"i my me m s ll will am is are the a to for and then also too now today day goes go send put name "
    r"make (?:re)?vot(?:es?|ing) ballot picks? choose final ok okay hi hello please thanks good "
    r"luck gm san kun chan",
    r"(?:よろしく|宜しく)?(?:お願い|おねがい)(?:いた|致)?します よろしく こんにちは こんばんは "
    r"おはようございます お疲れ様です ありがとうございます 投票先? 変更 指名 指定 今日 本日 以上 "
    r"[一二三]?票 [一二三]人 日目 私 僕 俺 入れ(?:ます|る) 送り(?:ます)? 行き いたします します する "
    r"です それから そして あと さん くん ちゃん さま [様君氏殿人名] [とにへはをでのもや]",
)
WORD = re.compile(rf"[ァ-ヺーヽヾ]{{2,}}|[{JAPANESE}]+|[^\W_{JAPANESE}]+")
