import { useEffect, useState } from 'react';
import type { Frame } from '../../match/connection.ts';
import { companyText } from '../../match/table/company.ts';

/** How a shared round stands, kept up to the second. */
export function useCountdown({ company, view }: Frame): string | undefined {
  const [, setTicks] = useState(0);
  const closesAt = company?.closesAt;
  useEffect(() => {
    if (closesAt === undefined) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, [closesAt]);
  // The company is empty while an ending is read after the next night has begun.
  return company?.players.length ? companyText(company, view.self.id, Date.now()) : undefined;
}
