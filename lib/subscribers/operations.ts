import { countSubscribers } from './count-subscribers';
import { deleteSubscriber } from './delete-subscriber';
import { getSubscriber } from './get-subscriber';
import { listSubscribers } from './list-subscribers';
import { listRejections, listTimeline } from './list-timeline';

export const subscriberOperations = [
  listSubscribers,
  countSubscribers,
  getSubscriber,
  listTimeline,
  listRejections,
  deleteSubscriber,
];
