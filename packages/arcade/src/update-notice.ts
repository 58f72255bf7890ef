import { msg } from '@lilypad-arcade/cabinet/localize';
import { css, html, render } from 'lit';
import { followLanguage } from './follow-language.js';
import { usePageLocale } from './language.js';
import { adoptStyles } from './styles/adopt.js';

const noticeStyles = css`
  .update-notice {
    position: fixed;
    z-index: 10;
    inset: auto max(0.75rem, env(safe-area-inset-right)) max(0.75rem, env(safe-area-inset-bottom))
      max(0.75rem, env(safe-area-inset-left));
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    align-items: center;
    gap: 0.6rem;
    max-width: 25rem;
    margin-inline-start: auto;
    padding-block: 0.6rem;
    padding-inline: 0.8rem 0.4rem;
    border: 1px solid color-mix(in srgb, var(--accent) 55%, var(--panel));
    border-radius: 18px;
    background: var(--panel);
    box-shadow: 0 8px 32px #000a;
  }
  .update-notice p {
    flex: 1;
    font-weight: 700;
    line-height: 1.2;
  }
  .update-notice .dismiss {
    padding: 0;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
`;

/** Makes the notice that offers a new version. It never takes focus by itself. */
export function createUpdateNotice(answers: {
  accept: () => void;
  dismiss: () => void;
}): HTMLElement {
  adoptStyles(noticeStyles);
  const logo = document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href;
  const notice = document.createElement('aside');
  notice.className = 'update-notice';
  function show(): void {
    const update = msg('Update', { desc: 'A button that takes a new version of the site.' });
    notice.ariaLabel = update;
    render(
      html`
        <img src=${logo} alt="" width="36" height="36" />
        <p role="alert">${msg('A new version is ready')}</p>
        <button class="primary" @click=${answers.accept}>${update}</button>
        <button class="dismiss" aria-label=${msg('Not now')} @click=${answers.dismiss}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M6 6l12 12M18 6L6 18" />
          </svg>
        </button>
      `,
      notice,
    );
  }
  usePageLocale();
  show();
  followLanguage(show);
  return notice;
}
