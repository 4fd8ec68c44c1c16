"""Working something out once for each pack. A loaded pack never changes, but it cannot be hashed."""

import weakref
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def per_pack(function: F) -> F:
    """The pack is its first argument. Callers share each result, so none may change it."""
    caches: dict[int, Callable[..., Any]] = {}  # by the `id` of a live pack

    @wraps(function)
    def remembered(pack: Any, *arguments: Any) -> Any:
        if id(pack) not in caches:
            live = weakref.ref(pack)
            caches[id(pack)] = lru_cache(maxsize=64)(lambda *rest: function(live(), *rest))
            weakref.finalize(pack, caches.pop, id(pack), None)
        return caches[id(pack)](*arguments)

    return cast(F, remembered)
