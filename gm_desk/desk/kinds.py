"""Every kind of entity, with where its model lives. A model is imported when its first entity is read."""

from pkgutil import resolve_name

from gm_desk.desk.entities import Entity
from gm_desk.storage.failures import StorageError
from gm_desk.storage.images import Image

KINDS = {
    "settings": "settings:Settings",
    "rules": "house_rules:HouseRules",
    "character": "characters.model:Character",
    "skill": "skills.model:ListedSkill",
    "check": "checks.model:Check",
    "contest": "checks.contests:Contest",
    "team": "checks.teams:Team",
    "fight": "fights.model:Fight",
    "round": "fights.model:Round",
    "notice": "notices:Notice",
    "block": "posts.blocks:Block",
    "treatment": "posts.blocks:Treatment",
    "posted": "posts.blocks:Posted",
    "turn": "turns.model:Turn",
    "row": "turns.model:Row",
    "declaration": "turns.model:Declaration",
    "stray": "turns.model:Stray",
    "scene": "turns.scenes:Scene",
    "ship": "ships.entities:Manifest",
    "ship-day": "ships.entities:ShipDay",
}


def model_of(kind: str) -> type[Entity]:
    if kind not in KINDS:
        raise StorageError("storage-part-too-new", kind=kind)
    model: type[Entity] = resolve_name(f"gm_desk.desk.{KINDS[kind]}")
    return model


def entity_of(image: Image) -> Entity:
    return model_of(image.kind).from_image(image)
