import type { Cancel, Clock } from "../../base/clock.ts";
import { throttle } from "../../base/throttle.ts";
import { deskView } from "../../live/views.ts";
import type { Translator } from "../../locales/catalogues.ts";
import type { HostedGame } from "../../store/games.ts";
import type { Card } from "../cards/card.ts";
import { deskCard } from "../cards/desk.ts";
import { FOLLOW_UP_TIME } from "./hosts.ts";

const EDIT_REST = 2000;

export type Edit = (card: Card) => Promise<unknown>;

interface OpenDesk {
  hosted: HostedGame;
  edit: Edit;
  redraw(): void;
  cancel: Cancel;
}

/** Keeps each host's desk in step with its game, for as long as Discord lets a reply be edited. */
export class Desks {
  /** By game, then by member. */
  private readonly open = new Map<string, Map<string, OpenDesk>>();

  constructor(private readonly clock: Clock) {}

  /** With `isAtDesk` false, the member's panel shows one of the desk's pages, and is left as it is. */
  watch(t: Translator, hosted: HostedGame, memberId: string, edit: Edit, isAtDesk: boolean): void {
    this.leave(hosted.id, memberId);
    const desks = this.open.get(hosted.id) ?? new Map<string, OpenDesk>();
    let shown = JSON.stringify(deskCard(t, deskView(hosted, memberId)));
    const draw = async (): Promise<void> => {
      const card = deskCard(t, deskView(desk.hosted, memberId));
      if (desks.get(memberId) !== desk || JSON.stringify(card) === shown) return;
      shown = JSON.stringify(card);
      // The host may have dismissed it.
      await edit({ ...card, content: card.content ?? "" }).catch(
        () => desks.get(memberId) === desk && this.leave(hosted.id, memberId),
      );
    };
    const desk: OpenDesk = {
      hosted,
      edit,
      redraw: isAtDesk ? throttle(this.clock, () => EDIT_REST, draw) : () => undefined,
      cancel: this.clock.after(FOLLOW_UP_TIME, () => this.leave(hosted.id, memberId)),
    };
    this.open.set(hosted.id, desks.set(memberId, desk));
  }

  /** Draws the member's panel anew, if it can still be reached. */
  async show(gameId: string, memberId: string, card: Card): Promise<void> {
    await this.open
      .get(gameId)
      ?.get(memberId)
      ?.edit(card)
      .catch(() => undefined);
  }

  /** The member's panel shows something else now. */
  leave(gameId: string, memberId: string): void {
    const desks = this.open.get(gameId);
    desks?.get(memberId)?.cancel();
    desks?.delete(memberId);
    if (desks?.size === 0) this.open.delete(gameId);
  }

  refresh(hosted: HostedGame): void {
    for (const desk of this.open.get(hosted.id)?.values() ?? []) {
      desk.hosted = hosted;
      desk.redraw();
    }
  }
}
