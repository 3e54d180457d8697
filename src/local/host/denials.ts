/** What Drive may answer about a file that is alive and well, by the `reason` that it gives. */
import { GoogleError } from './errors';

const DENIALS = {
  userRateLimitExceeded: [403, 'usageLimits', 'User rate limit exceeded.'],
  sharingRateLimitExceeded: [403, 'global', 'Rate limit exceeded: the item could not be shared.'],
  domainPolicy: [403, 'global', 'The domain administrators have disabled Drive apps.'],
  storageQuotaExceeded: [403, 'global', 'The user’s Drive storage quota has been exceeded.'],
  appNotAuthorizedToFile: [403, 'global', 'The user has not granted the app access to the file.'],
  notFound: [404, 'global', 'File not found.'],
} as const;

export type Denial = keyof typeof DENIALS;

export const isDenial = (fault: string): fault is Denial => Object.hasOwn(DENIALS, fault);

export function denial(reason: Denial): GoogleError {
  const [code, domain, message] = DENIALS[reason];
  return new GoogleError(message, { code, errors: [{ domain, reason }] });
}
