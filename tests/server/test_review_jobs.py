"""The jobs without a server process, for states that a test cannot reach from outside."""

import os
import time

import pytest

from barpoint import analysis, records
from barpoint.server.services import Services
from barpoint.server.study import reviewing, rollouts
from barpoint.server.study.jobs import Jobs
from barpoint.server.study.reviewing import ReviewJob, open_match
from barpoint.server.study.shelf import Shelf
from barpoint.server.study.views import decision_view
from barpoint.store.database import new_id
from barpoint.store.imports import Draft
from tests.server.studying import blundered


@pytest.fixture
def services(tmp_path):
    opened = Services(tmp_path)
    with opened.on_close:
        yield opened


def review(services, player):
    record = blundered()
    text = records.write(record, format="json")
    match = new_id()
    services.imports.save(player.id, [Draft(match, record.fingerprint, {}, text)])
    job = ReviewJob(services, player, open_match(services, player, match)[0])
    services.part(Jobs).start(match, job)
    while job.is_active:
        time.sleep(0.02)
    return job


def test_many_cores_give_the_same_review(services, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 8)
    owner = services.players.owner(services.owner_token)
    stored = services.part(Shelf).get(owner, review(services, owner).heading.match_id)
    assert stored.review.to_json() == analysis.review(blundered()).to_json()


def test_a_guest_who_has_used_their_share_of_the_engine_is_told_so(services):
    guest = services.players.create("Guest", "secret")
    services.limits.engine._each.owe(guest.id, 1000)
    job = review(services, guest)
    assert (job.status, job.failure.code, job.decisions) == ("failed", "engine_limit", [])


def test_a_match_past_the_limit_is_refused_before_any_of_it_is_judged(services, monkeypatch):
    monkeypatch.setattr(reviewing, "MAX_DECISIONS", 3)
    job = review(services, services.players.owner(services.owner_token))
    assert (job.failure.code, job.decisions) == ("too_many_decisions", [])


def test_a_cancelled_rollout_does_not_hide_the_finished_one(services, monkeypatch):
    owner, jobs = services.players.owner(services.owner_token), services.part(Jobs)
    match = review(services, owner).heading.match_id

    def rolled_out(games, *, cancel):
        monkeypatch.setattr(rollouts, "GAMES", games)
        jobs.start((match, 0), job := rollouts.RolloutJob(services, owner, match, 0))
        while job.is_active and not (cancel and job.sheet):
            time.sleep(0.02)
        running = decision_view(services, owner, match, 0).rollout
        jobs.cancel(job)
        return running.wanted, decision_view(services, owner, match, 0).rollout.wanted

    assert rolled_out(36, cancel=False) == (36, 36)
    assert rolled_out(36_000, cancel=True) == (36_000, 36)
