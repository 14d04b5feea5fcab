import { getApplication } from '@/lib/server/application';

export async function POST(request: Request): Promise<Response> {
  return getApplication().fetch(request);
}
