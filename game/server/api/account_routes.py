"""Routes that need no session: signing in and out, and the health check."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Depends, Header

from game import __version__
from game.server.api import bodies
from game.server.api.dependencies import AddressDep, BodyDep, ServicesDep
from game.server.api.openapi import accepts, failures
from game.server.api.replies import Health, Message, Session
from game.server.storage.accounts import Account

router = APIRouter(prefix="/api", tags=["accounts and lobby"], responses=failures(429, 503))


async def _count_sign_in(services: ServicesDep, address: AddressDep) -> None:
    services.rate_limits.sign_ins.spend(address)


_RATE_LIMITED = [Depends(_count_sign_in)]


def _session(token: str, account: Account) -> Session:
    return Session(sessionId=token, playerId=account.id, username=account.name)


@router.get("/health")
async def health(services: ServicesDep) -> Health:
    """Whether this worker can reach its database, and write to it."""
    await services.database.check()
    return Health(status="ok", version=__version__)


@router.post("/auth/guest", status_code=201, dependencies=_RATE_LIMITED, **accepts(bodies.Guest, 429))
async def guest(services: ServicesDep, body: BodyDep) -> Session:
    """Sign in with only a name."""
    return _session(*await services.accounts.guest(body.parse(bodies.Guest).username))


@router.post("/auth/register", status_code=201, dependencies=_RATE_LIMITED, **accepts(bodies.Registration, 409, 429))
async def register(services: ServicesDep, body: BodyDep) -> Session:
    """Make an account and sign in."""
    details = body.parse(bodies.Registration)
    return _session(*await services.accounts.register(details.username, details.email, details.password))


@router.post("/auth/login", dependencies=_RATE_LIMITED, **accepts(bodies.Login, 401, 429))
async def login(services: ServicesDep, address: AddressDep, body: BodyDep) -> Session:
    """Sign in to an account."""
    details = body.parse(bodies.Login)
    attempt = f"{address} {details.email}"
    services.rate_limits.wrong_passwords.spend(attempt)
    session = await services.accounts.login(details.email, details.password)
    services.rate_limits.wrong_passwords.refund(attempt)
    return _session(*session)


@router.post("/auth/logout", **accepts(None))
async def logout(services: ServicesDep, body: BodyDep, x_session_id: Annotated[str, Header()] = "") -> Message:
    """End the session in x-session-id."""
    body.check_json()
    if x_session_id:
        await services.accounts.logout(x_session_id)
    return Message(message="You are signed out")
