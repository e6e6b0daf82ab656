"""Finding ballots in a private message, a list or a thread."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gm_desk.barrett.voyage import Voyage
from gm_desk.desk.ships.reading import wording
from gm_desk.desk.ships.reading.masking import Masks
from gm_desk.desk.ships.reading.orders import with_orders
from gm_desk.desk.ships.reading.picks import with_picks
from gm_desk.desk.ships.reading.proposal import Proposal
from gm_desk.forum.posts import Post, cleaned, split_posts
from gm_desk.forum.quotes import doubt_start, unquoted
from gm_desk.text.messages import DeskError, message
from gm_desk.text.names import plain

LONGEST_MESSAGE = 4000

_NAME = wording.NAME
_DIVIDER = re.compile(rf"(?<!\d):|:(?!\d)|{wording.ARROW}|[–—―−]|(?<![^\W\d])-|-(?!\w)|(?<={_NAME})ー")
_BULLET = re.compile(r"\s*(?:\d+\s?[.)]|[-–—•*・·])\s*")
_NEXT_VOTER = re.compile(rf"(?<=[;.。|/])(?=\s*{_NAME}\s*(?::|{wording.ARROW}))")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_SENTENCE = re.compile(r"(?:[^.!?。]|(?<=\d)\.)+[.!?。]*")


class _Line(NamedTuple):
    masked: str
    maybe_quoted: bool


class BallotReader:
    """Reads for the open day of `voyage`. `spellings` maps each passenger to their nick and aliases."""

    def __init__(self, voyage: Voyage, spellings: Mapping[str, Sequence[str]]) -> None:
        if voyage.now.ending:
            raise DeskError("barrett-over")
        self._voyage = voyage
        self._spellings = spellings
        self._masks = Masks(spellings)

    def message(self, sender: str, text: str) -> Proposal:
        """A private message, where a ballot needs no keyword."""
        text = cleaned(text).strip()
        if len(text) > LONGEST_MESSAGE:
            raise DeskError("ballot-too-long", limit=LONGEST_MESSAGE)
        bodies = (post.body for post in split_posts(text, self._spellings) if post.author in (None, sender))
        body, *memo = wording.MEMO.split("\n".join(bodies), maxsplit=1)
        lines = self._lines(body)
        whole = "\n".join(line.masked for line in lines)
        head = re.match(rf"\s*({_NAME})\s*(?::|{wording.ARROW}|[-–—])", whole)
        if head and self._masks.mentions(head[1])[0].names == (sender,):
            whole = whole[head.end() :]
        proposal = Proposal(voter=sender, text=text, memo=unquoted(memo[0]).strip() if memo else None)
        proposal, sentences = with_orders(proposal, whole, self._masks, self._voyage.now)
        if marked := [each for each in self._marked(lines, sender) if each.is_labelled]:
            sentences = with_orders(proposal, marked[-1].masked, self._masks, self._voyage.now)[1]
        proposal = with_picks(proposal, sentences, self._masks, self._voyage)
        return self._finished(proposal, maybe_quoted=any(line.maybe_quoted for line in lines))

    def paste(self, text: str) -> tuple[Proposal, ...]:
        """A list or a thread: each voter's last word, then the ballots whose voter is not known."""
        posts = split_posts(text, self._spellings)
        if all(post.written for post in posts):
            posts = tuple(sorted(posts, key=lambda post: post.written or ""))
        latest: dict[str, Proposal] = {}
        unsigned: list[Proposal] = []
        for proposal in (each for post in posts if not post.is_gm for each in self._in_post(post)):
            if proposal.voter is not None:
                earlier = latest.get(proposal.voter)
                latest[proposal.voter] = proposal.after(earlier) if earlier else proposal
                continue
            unsigned.append(proposal)
            for name in proposal.questions[0].options:
                if name in latest:
                    latest[name] = latest[name].asking(
                        "ballot", message("ballot-maybe-later", text=proposal.text)
                    )
        return (*latest.values(), *unsigned)

    def _in_post(self, post: Post) -> Iterator[Proposal]:
        if post.layout == "unknown" or not (post.heading or post.author):
            yield from self._listed(self._lines(post.body))
            return
        # Most of a thread is talk, and looking for names in it is the slow part.
        if not wording.KEYWORD.search(plain(post.body)):
            return
        for found in self._marked(self._lines(post.body), post.author):
            proposal = Proposal(voter=post.author, text=self._masks.unmasked(found.source))
            if post.author is None:
                proposal = self._unsigned(proposal, post.heading, ())
            yield self._read(proposal, found.masked, maybe_quoted=found.maybe_quoted)

    def _listed(self, lines: list[_Line]) -> Iterator[Proposal]:
        """Ballots outside posts: `Voter: picks`."""
        lines = [line._replace(masked=part) for line in lines for part in _NEXT_VOTER.split(line.masked)]
        taken = 0
        for index, line in enumerate(lines):
            if index < taken:
                continue
            bullet = _BULLET.match(line.masked)
            head, *tail = _DIVIDER.split(line.masked[bullet.end() if bullet else 0 :], maxsplit=1)
            voters = self._masks.mentions(_BRACKETS.sub(" ", head)) or self._masks.mentions(head)
            strange = self._masks.strange_words(_BRACKETS.sub(" ", head))
            proposal = Proposal(voter=None, text=self._masks.unmasked(line.masked))
            if not tail:
                if len(voters) > 1 and not strange:
                    yield self._unsigned(proposal, proposal.text, voters[0].names)
                continue
            signed = len(voters) == 1 and len(voters[0].names) == 1 and not strange
            more = self._continuation(lines, index, tail[0], None) if signed else []
            taken = index + 1 + len(more)
            picks = "\n".join([tail[0], *more])
            if signed:
                source = self._masks.unmasked("\n".join([line.masked, *more]))
                proposal = Proposal(voter=voters[0].names[0], text=source)
            elif self._masks.mentions(picks):
                options = [name for voter in voters for name in voter.names]
                proposal = self._unsigned(proposal, self._masks.unmasked(head), options)
            else:
                continue
            yield self._read(proposal, picks, maybe_quoted=line.maybe_quoted)

    def _marked(self, lines: list[_Line], author: str | None) -> Iterator["_Marked"]:
        """Ballots that follow a keyword, or stand in one sentence with it."""
        for index, line in enumerate(lines):
            keywords = list(wording.KEYWORD.finditer(line.masked))
            labels = [(word, wording.AFTER_KEYWORD.match(line.masked, word.end())) for word in keywords]
            labels = [
                (word, label) for word, label in labels if label or not line.masked[word.end() :].strip()
            ]
            word, label = labels[-1] if labels else (None, None)
            if word and (label or not line.masked[: word.start()].strip()):
                # «Вчера мой голос: …» is not today's ballot.
                lead = re.split(r"[.!?。,、;]", line.masked[: word.start()])[-1]
                tail = line.masked[label.end() if label else word.end() :]
                more = self._continuation(lines, index, tail, author)
                unsure = (
                    wording.WAVERING.search(lead) or wording.NEGATION.search(lead) or re.search(_NAME, lead)
                )
                masked = "\n".join([f"{lead}:{tail}" if unsure else tail, *more])
                yield _Marked(masked, "\n".join([line.masked, *more]), line.maybe_quoted, is_labelled=True)
                continue
            for sentence in _SENTENCE.findall(line.masked) if keywords else ():
                if self._is_ballot(sentence):
                    yield _Marked(sentence, sentence, line.maybe_quoted, is_labelled=False)

    def _is_ballot(self, sentence: str) -> bool:
        """Tells «Голосую за Вука» and «Голос Вук» from «Голос Вука дрожал» and "I will vote later"."""
        keyword = wording.KEYWORD.search(sentence)
        if keyword is None:
            return False
        mentions, strange = self._masks.mentions(sentence), self._masks.strange_words(sentence)
        if not mentions:
            after = self._masks.strange_words(sentence[keyword.end() :])
            return bool(wording.ABSTAINS.search(sentence)) or any(
                word.istitle() or self._masks.names.suggest(word) for word in after
            )
        is_voice = keyword[0].lower() in ("голос", "голоса") and not wording.GOVERNING.match(
            sentence[keyword.end() :].lstrip()
        )
        return not (is_voice and strange and (mentions[0].inflected or len(strange) > 1))

    def _continuation(self, lines: list[_Line], index: int, tail: str, author: str | None) -> list[str]:
        """The lines below that go on with a list of picks."""
        more: list[str] = []
        open_ended = not re.search(rf"\w|{_NAME}", tail) or tail.rstrip().endswith((",", "、"))
        for position in range(index + 1, len(lines)):
            line = lines[position].masked
            if not line.strip() and open_ended and not any(map(str.strip, more)):
                more.append(line)
                continue
            bullet = _BULLET.match(line)
            item = line[bullet.end() if bullet else 0 :]
            mentions = self._masks.mentions(item)
            is_signature = [mention.names for mention in mentions] == [(author,)] and not bullet
            if not item.strip() or is_signature or _DIVIDER.search(item) or wording.KEYWORD.search(item):
                break
            is_bare = bool(mentions and wording.BARE_NAMES.fullmatch(item))
            is_word = not mentions and len(item.split()) == 1
            if not (is_bare or (open_ended and (bullet or is_word or not any(map(str.strip, more))))):
                break
            # A lone name below a finished list may be one more pick, or the start of something else.
            is_stray = not open_ended and not bullet and len(self._masks.mentions(tail)) > 1
            more.append(f"{line}?" if is_stray else line)
        return more

    def _lines(self, body: str) -> list[_Line]:
        own = unquoted(body)
        start = doubt_start(own)
        first_doubtful = len(own) + 1 if start is None else own.count("\n", 0, start)
        lines = self._masks.masked(own).split("\n")
        return [_Line(line, index >= first_doubtful) for index, line in enumerate(lines)]

    def _unsigned(self, proposal: Proposal, written: str, options: Sequence[str]) -> Proposal:
        near = (
            name for word in self._masks.strange_words(written) for name in self._masks.names.suggest(word)
        )
        return proposal.asking(
            "voter", message("ballot-whose", text=written), tuple(dict.fromkeys([*options, *near]))
        )

    def _read(self, proposal: Proposal, masked: str, *, maybe_quoted: bool) -> Proposal:
        proposal = proposal.but(text=proposal.text[:LONGEST_MESSAGE])
        if len(masked) > LONGEST_MESSAGE:
            return proposal.asking("ballot", message("ballot-too-long", limit=LONGEST_MESSAGE))
        proposal, sentences = with_orders(proposal, masked, self._masks, self._voyage.now)
        if re.fullmatch(r"\s*[-–—]\s*", masked):
            proposal = proposal.but(picks=())
        return self._finished(
            with_picks(proposal, sentences, self._masks, self._voyage), maybe_quoted=maybe_quoted
        )

    def _finished(self, proposal: Proposal, *, maybe_quoted: bool) -> Proposal:
        if not proposal.topics:
            return proposal.asking("ballot", message("ballot-no-names"))
        return proposal.asking("ballot", message("ballot-maybe-quoted")) if maybe_quoted else proposal


class _Marked(NamedTuple):
    masked: str
    source: str
    maybe_quoted: bool
    is_labelled: bool
