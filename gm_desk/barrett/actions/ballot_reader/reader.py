"""Finding ballots in a private message, an inbox, a list or a thread."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gm_desk.barrett.actions.ballot_reader.certainty import unclear
from gm_desk.barrett.actions.ballot_reader.clauses import LIST_WORDS, PLAIN, clauses_of
from gm_desk.barrett.actions.ballot_reader.day_window import DayWindow
from gm_desk.barrett.actions.ballot_reader.likely_picks import listed_picks
from gm_desk.barrett.actions.ballot_reader.nicknames import Nicknames
from gm_desk.barrett.actions.ballot_reader.one_message import read_tokens
from gm_desk.barrett.actions.ballot_reader.proposal import LONGEST_MESSAGE, Proposal
from gm_desk.barrett.actions.ballot_reader.thread_posts import (
    ballot_part,
    framing,
    has_keyword,
    unaccounted,
    without_lead_in,
)
from gm_desk.barrett.actions.ballot_reader.tokens import (
    Token,
    kinds_of,
    names_in,
    sentences_of,
    split_after,
    tokenize,
    with_guesses,
    written,
)
from gm_desk.barrett.actions.ballot_reader.voter_lists import VoterEntry, entries
from gm_desk.barrett.rules.ballots import legal_picks
from gm_desk.barrett.rules.game import ShipGame
from gm_desk.core.forum.markup.stripper import without_formatting
from gm_desk.core.forum.pages.page_reader import Layouts, Paste, read_page
from gm_desk.core.forum.pages.posts import Post, cleaned, layout_of
from gm_desk.core.forum.pages.quotes import doubt_start, unquoted
from gm_desk.core.text.messages import DeskError, Message, message
from gm_desk.core.text.names import plain

LONGEST_PASTE = 300_000
MOST_MESSAGES = 2000

_MEMO = re.compile(r"(?:^|(?<=[;.!。；！\n]))[^\S\n]*+(?:заметка|memo|メモ)\s*[:：]", re.IGNORECASE)
_REPLY = re.compile(r"(?:re|fwd?|ответ|返信)\W*\d*\W*[:：]", re.IGNORECASE)
_FEWEST_IN_INBOX = 3
_LONGEST_BARE_BALLOT = 12
_MOST_TALK = 200


class OwnWords(NamedTuple):
    """The author's own words. From `doubtful` on they may be a quotation or a signature."""

    words: str
    tokens: list[Token]
    doubtful: int
    memo: str | None = None
    in_memo: str = ""
    """What was read from the memo too, as it may be a ballot or an order that follows the memo."""


class PastedBallots(NamedTuple):
    """`entered` counts the messages that were accepted before, and `older` those of earlier days.

    `talkers` have no ballot today, and wrote only what was taken for talk.
    """

    proposals: tuple[Proposal, ...]
    entered: int = 0
    older: int = 0
    talkers: tuple[str, ...] = ()
    layout: str = "unknown"


class BallotReader:
    """Reads for the open day of `game`. `spellings` maps each passenger to their nick and aliases."""

    def __init__(self, game: ShipGame, spellings: Mapping[str, Sequence[str]]) -> None:
        if game.now.ending:
            raise DeskError("barrett-over")
        self._game = game
        self._nicknames = Nicknames(spellings)
        self._spellings = self._nicknames.authors
        self._arrowed = tuple(name for name in spellings if name.startswith((">", "＞")))

    def message(self, sender: str, text: str) -> Proposal:
        """A private message, where a ballot needs no keyword."""
        text = cleaned(text).strip()
        if len(text) > LONGEST_MESSAGE:
            raise DeskError("ballot-too-long", limit=LONGEST_MESSAGE)
        posts = read_page(Paste(text), self._spellings).posts
        own = [self._with_subject(post).body for post in posts if post.author in (None, sender)]
        is_whole = len(own) == len(posts) == 1 and posts[0].author is None
        said = self._text(text if is_whole or not own else "\n".join(own))
        proposal = Proposal(voter=sender, text=text, memo=said.memo)
        if posts and not own:
            proposal = proposal.asking("ballot", message("ballot-maybe-quoted"))
        proposal = self._read(proposal, said.tokens, said.doubtful, {})
        return _doubted(proposal, unclear(said.in_memo)) if said.in_memo else proposal

    def signed(self, unsigned: Proposal, voter: str) -> Proposal:
        """Only the chief's orders count, and no vote for oneself."""
        tokens = tokenize(unsigned.said, self._nicknames)
        return self._read(Proposal(voter=voter, text=unsigned.text), tokens, len(unsigned.said) + 1, {})

    def marked(self, text: str) -> list[tuple[str, Token | None]]:
        """The whole text in pieces, for showing its names and its unknown words."""
        shown = plain(text)
        pieces: list[tuple[str, Token | None]] = []
        position = 0
        for token in with_guesses(tokenize(shown, self._nicknames), self._nicknames):
            if token.kind == "name":
                pieces += ((shown[position : token.start], None), (token.text, token))
                position = token.end
        return [*pieces, (shown[position:], None)]

    def paste(self, paste: Paste | str) -> tuple[Proposal, ...]:
        """Each voter's latest ballot, then the ballots whose voter is not known."""
        return self.page(paste).proposals

    def page(
        self,
        paste: Paste | str,
        window: DayWindow | None = None,
        kept: Sequence[Mapping[str, str]] = (),
        layouts: Layouts = (),
    ) -> PastedBallots:
        """`kept` is what was accepted from each voter, for each day up to today."""
        posts = self._posts(Paste.of(paste) if isinstance(paste, str) else paste, layouts, window)
        texts = [self._text(post.body, post.sure_body, memo=bool(post.author)) for post in posts]
        is_inbox = self._is_inbox(posts, texts)
        latest: dict[str, Proposal] = {}
        stale: dict[tuple[str | None, str], Proposal] = {}
        unsigned: list[Proposal] = []
        entered = older = count = 0
        for post, text in zip(posts, texts, strict=True):
            timing = window.timing(post) if window else "today"
            for proposal in self._in_post(post, text, latest, window, is_inbox=is_inbox):
                if (count := count + bool(proposal.topics)) > MOST_MESSAGES:
                    raise DeskError("ballot-too-many", limit=MOST_MESSAGES)
                voter = proposal.voter
                days = [proposal.text in day.get(voter or "", "") for day in kept if _stamp(post, window)]
                if any(days):
                    entered += 1
                    # All that stands above a message of an earlier day is older still.
                    if any(days[:-1]):
                        latest, stale, unsigned = {}, {}, []
                    latest.pop(voter or "", None)
                    stale.pop((voter, "older"), None)
                elif timing in ("older", "late"):
                    older += timing == "older"
                    why = message(f"ballot-{timing}", time=_stamp(post, window))
                    stale[voter, timing] = proposal.asking("day", why).but(is_stale=True)
                elif voter is None:
                    unsigned.append(proposal)
                    why = message("ballot-maybe-later", text=proposal.text[:80])
                    for name in set(proposal.questions[0].options) & set(latest):
                        if len(latest[name].questions) < _FEWEST_IN_INBOX:
                            latest[name] = latest[name].asking("ballot", why)
                else:
                    dated = (
                        proposal.asking("day", message("ballot-undated")) if timing == "unsure" else proposal
                    )
                    latest[voter] = dated.after(latest[voter]) if voter in latest else dated
        # An older message matters only if its voter has no ballot today: the page's clock may be another.
        voted = {*latest, *self._game.today.ballots}
        asked = [it for (voter, timing), it in stale.items() if timing == "late" or voter not in voted]
        older -= sum(timing == "older" and voter not in voted for voter, timing in stale)
        writers = (it.author for it in posts if it.author and (not window or window.timing(it) != "older"))
        heard = (
            voted | {voter for voter, _ in stale} | {name for day in kept[-1:] for name in day if day[name]}
        )
        talkers = tuple(dict.fromkeys(name for name in writers if name not in heard))
        return PastedBallots((*latest.values(), *unsigned, *asked), entered, older, talkers, layout_of(posts))

    def _posts(self, paste: Paste, layouts: Layouts, window: DayWindow | None) -> list[Post]:
        """Oldest first."""
        check_length(paste.text)
        page = read_page(paste, self._spellings, layouts)
        posts = [self._with_subject(post) for post in page.posts if not post.is_gm]
        check_length("".join(post.body for post in posts))
        if "\t" in paste.text and [post.layout for post in posts] == ["unknown"]:
            # In rows copied from a spreadsheet, only a tab separates the voter from the picks.
            return [Post(body="\t".join(map(cleaned, paste.text.split("\t"))))]
        stamps = [stamp for post in posts if (stamp := _stamp(post, window))]
        if stamps and stamps[0] > stamps[-1]:
            posts.reverse()
        return sorted(posts, key=lambda post: _stamp(post, window)) if len(stamps) == len(posts) else posts

    def _text(self, body: str, sure_body: str | None = None, *, memo: bool = True) -> OwnWords:
        for name in self._arrowed:
            # A line that starts with the passenger >Ури is no quotation.
            body = re.sub(rf"(?m)^ *(?={re.escape(name)})", "・", body)
        own = unquoted(body)
        own, *memos = _MEMO.split(own, maxsplit=1) if memo else [own]
        in_memo = self._after_memo(memos[0], is_all=not own.strip()) if memos else ""
        words = without_formatting(plain(f"{own}\n{in_memo}" if in_memo else own), "user|private", gap=" ")
        doubtful = doubt_start(words)
        if sure_body is not None and sure_body != body.strip():
            lines = set(body.split("\n")) - set(sure_body.split("\n"))
            places = [words.find(plain(line).strip()) for line in lines]
            doubtful = min(
                [place for place in (*places, doubtful) if place is not None and place >= 0], default=None
            )
        tokens = tokenize(words, self._nicknames)
        end = len(words) + 1 if doubtful is None else doubtful
        return OwnWords(words, tokens, end, "".join(memos).strip() or None, in_memo)

    def _after_memo(self, memo: str, *, is_all: bool) -> str:
        """Nothing marks a memo's end, so all from its first later sentence that votes or orders is read."""
        text = plain(memo).strip()
        for sentence in sentences_of(tokenize(text, self._nicknames))[1:]:
            kinds = kinds_of(sentence)
            if (
                not kinds & {"talk", "maybe"}
                and ballot_part(sentence, None, is_chief=True)
                and (is_all or kinds - LIST_WORDS)
            ):
                return text[sentence[0].start :]
        return ""

    def _with_subject(self, post: Post) -> Post:
        """A subject may hold the ballot, or say what the text is. That of a reply is the moderator's own."""
        if not post.subject or _REPLY.match(post.subject):
            return post
        tokens = with_guesses(tokenize(plain(post.subject), self._nicknames), self._nicknames)
        bears = (
            kinds_of(tokens) - PLAIN - {"unknown", "vote"}
            or any(name.names != (post.author,) for name in names_in(tokens))
            or any(it.kind == "day" and it.value != self._game.now.day for it in tokens)
        )
        return post.but(body=f"{post.subject}\n{post.body}".strip()) if bears else post

    def _is_inbox(self, posts: Sequence[Post], texts: Sequence[OwnWords]) -> bool:
        """In an inbox nearly every message is a ballot, and some have no keyword. A thread is mostly talk."""
        if any(post.layout == "inbox" for post in posts):
            return True
        signed = [(post.author, text.tokens) for post, text in zip(posts, texts, strict=True) if post.author]
        ballots = [(author, it) for author, it in signed if self._ballot_part(it, author)]
        bare = sum(not has_keyword(tokens) for _, tokens in ballots)
        senders = len({author for author, _ in ballots})
        return senders >= _FEWEST_IN_INBOX and 2 * len(ballots) > len(signed) and bare > 1

    def _ballot_part(self, tokens: Sequence[Token], author: str | None) -> list[Token]:
        """A post may consist of abbreviations that nobody has confirmed yet."""
        is_chief = author is not None and author == self._game.now.chief
        found = ballot_part(tokens, author, is_chief=is_chief)
        if found or len(tokens) > _LONGEST_BARE_BALLOT:
            return found
        return ballot_part(with_guesses(tokens, self._nicknames), author, is_chief=is_chief)

    def _in_post(
        self,
        post: Post,
        text: OwnWords,
        latest: Mapping[str, Proposal],
        window: DayWindow | None,
        *,
        is_inbox: bool,
    ) -> Iterator[Proposal]:
        if post.layout == "unknown" or not (post.heading or post.author):
            for entry in entries(text.tokens):
                yield from self._listed(entry, text, latest)
            return
        tokens = text.tokens
        if not (is_inbox and post.author):
            tokens = self._ballot_part(tokens, post.author)
        stamp = _stamp(post, window)
        source = post.body[:LONGEST_MESSAGE] + (f"\n({stamp})" if stamp else "")
        proposal = Proposal(voter=post.author, text=source, memo=text.memo if is_inbox else None)
        if not (tokens if post.author else names_in(tokens)):
            if post.author and (not window or window.timing(post) in ("today", "unsure")):
                yield from self._after_ballot(proposal, text.tokens, latest)
            return
        if post.author is None:
            heading = with_guesses(tokenize(plain(post.heading), self._nicknames), self._nicknames)
            proposal = _unsigned(proposal, post.heading, names_in(heading))
        proposal = self._read(proposal, tokens, text.doubtful, latest)
        if proposal.ballot is not None and not (is_inbox or has_keyword(tokens)):
            proposal = proposal.asking("ballot", message("ballot-no-keyword"))
        if tokens is not text.tokens and (line := framing(text.tokens, tokens, post.author)):
            proposal = _doubted(proposal, unclear(line))
        if text.in_memo:
            proposal = _doubted(proposal, unclear(text.in_memo))
        if post.folded:
            proposal = proposal.asking("ballot", message("ballot-folded"))
        yield proposal

    def _after_ballot(
        self, proposal: Proposal, tokens: Sequence[Token], latest: Mapping[str, Proposal]
    ) -> Iterator[Proposal]:
        """Talk is passed over until its author has voted or given an order. Then it may take that back."""
        voter, today = proposal.voter or "", self._game.today
        standing = self._standing(voter, latest)
        has_ordered = voter == self._game.now.chief and (today.cat or today.suspect)
        talk = unaccounted(without_lead_in(tokens), voter)
        if not talk or (standing is None and not has_ordered and voter not in latest):
            return
        legal = legal_picks(self._game.now, voter)
        picks = listed_picks(clauses_of(talk[:_MOST_TALK]), standing or (), legal)
        if picks and len(picks) <= self._game.rules.ballots.picks:
            yield proposal.but(picks=picks).asking("ballot", unclear(written(talk)))
        elif voter in latest and "ballot" in latest[voter].asked:
            yield proposal
        else:
            yield proposal.but(picks=standing).asking("ballot", message("ballot-talk-after"))

    def _standing(self, voter: str, latest: Mapping[str, Proposal]) -> tuple[str, ...] | None:
        picks = latest[voter].picks if voter in latest else None
        return self._game.today.ballots.get(voter) if picks is None else picks

    def _listed(
        self, entry: VoterEntry, text: OwnWords, latest: Mapping[str, Proposal]
    ) -> Iterator[Proposal]:
        whole = entry.head + entry.body
        source = text.words[whole[0].start : whole[-1].end].strip()[:LONGEST_MESSAGE]
        proposal = Proposal(voter=entry.voter, text=source)
        body = entry.body
        if proposal.voter is None:
            entry = VoterEntry(with_guesses(entry.head, self._nicknames), with_guesses(body, self._nicknames))
            is_news = entry.candidates and kinds_of(body) - LIST_WORDS
            if not (names_in(entry.body if entry.head else body) or is_news or "blank" in kinds_of(body)):
                return
            proposal = _unsigned(
                proposal, written(entry.head).strip(":→-— ") or source[:80], entry.candidates
            )
        elif kinds_of(body) - {"line"} == {"dash"}:
            body = [body[0]._replace(kind="blank")]
        yield self._read(proposal, body, text.doubtful, latest)

    def _read(
        self, proposal: Proposal, tokens: Sequence[Token], doubtful: int, latest: Mapping[str, Proposal]
    ) -> Proposal:
        if sum(len(token.text) for token in tokens) > LONGEST_MESSAGE:
            return proposal.asking("ballot", message("ballot-too-long", limit=LONGEST_MESSAGE))
        if proposal.voter is None:
            proposal = proposal.but(said="\n".join(map(written, split_after(tokens, "line"))))
        earlier = self._standing(proposal.voter or "", latest) or ()
        proposal = read_tokens(proposal, with_guesses(tokens, self._nicknames), self._game, earlier)
        if any(token.start >= doubtful and token.kind != "line" for token in tokens):
            proposal = _doubted(proposal, message("ballot-maybe-quoted"))
        return proposal


def check_length(text: str) -> None:
    if len(text) > LONGEST_PASTE:
        raise DeskError("ballot-paste-too-long", limit=LONGEST_PASTE)


def _doubted(proposal: Proposal, why: Message) -> Proposal:
    for topic in ("ballot", "cat", "suspect"):
        if topic in proposal.topics:
            proposal = proposal.asking(topic, why)
    return proposal


def _unsigned(proposal: Proposal, heading: str, candidates: Sequence[Token]) -> Proposal:
    options = tuple(dict.fromkeys(name for token in candidates for name in token.names))
    return proposal.asking("voter", message("ballot-whose", text=heading), options)


def _stamp(post: Post, window: DayWindow | None) -> str:
    """When it was written, in a form that sorts. Empty if the page doesn't tell."""
    span = window.span(post) if window and (post.clock or post.written or post.instant) else None
    if window and span:
        return f"{span[0].astimezone(window.zone):%Y-%m-%d %H:%M}"
    return (post.written or "").replace("T", " ")
