"""A line of news for the post: Will given, an insight, a fighter who fled."""

from collections.abc import Sequence

from gm_desk.desk.entities import Entity
from gm_desk.desk.posts.blocks import publish
from gm_desk.desk.reader import Reader
from gm_desk.desk.work import Work
from gm_desk.forum.document import Document, sentence
from gm_desk.text.messages import Message
from gm_desk.text.translator import Translator


class Notice(Entity):
    kind = "notice"

    news: Message
    reason: str = ""
    fight: int | None = None
    """The fight that it tells of, whose secrecy it shares."""

    def document(self, campaign: Reader, t: Translator) -> Document:
        return (
            sentence(t, "desk-news-why" if self.reason else "desk-news", news=self.news, reason=self.reason),
        )


def announce(
    work: Work, news: Message, characters: Sequence[int], reason: str = "", fight: int | None = None
) -> Notice:
    notice = work.add(Notice(news=news, reason=reason, fight=fight))
    publish(work, notice, characters)
    return notice
