import { OWNER } from './start-product';

/** Gives a request context, such as `page.request`, the owner's session cookie. */
export async function signIn(request, url) {
  await request.post(`${url}/api/auth/sign-in/email`, {
    headers: { origin: url },
    data: { email: OWNER.email, password: OWNER.password },
    failOnStatusCode: true,
  });
}
