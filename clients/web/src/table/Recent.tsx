import type { Event } from "@gen/dealer/v1/event_pb";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { signed, tone } from "@/words/format";
import { t } from "@/words/words";
import type { Sitting } from "./sitting";
import { netOf } from "./table";

const roundsShown = 8;

/** The player's results since they sat down, for which only a wide screen has room. */
export function Recent({ sitting }: { sitting: Sitting }): JSX.Element | null {
  const [nets, setNets] = useState<bigint[]>([]);
  useLayoutEffect(() => {
    const listen = ({ kind }: Event): void => {
      const result = kind.case === "settled" ? kind.value.result : undefined;
      if (result?.stakedCents) setNets((earlier) => [...earlier, netOf(result)]);
    };
    sitting.listeners.add(listen);
    return () => void sitting.listeners.delete(listen);
  }, [sitting]);
  if (nets.length === 0) return null;
  const total = nets.reduce((sum, net) => sum + net);
  return (
    <div class="recent">
      <p>
        {t("felt.so_far")} <b class={tone(total)}>{signed(total)}</b>
      </p>
      <ol>
        {nets.slice(-roundsShown).map((net, i) => (
          <li key={i} class={tone(net)}>
            {signed(net)}
          </li>
        ))}
      </ol>
    </div>
  );
}
