export { createChannel } from './create-channel';
export { deleteChannel } from './delete-channel';
export { listChannels } from './list-channels';
export { listDeliveries } from './list-deliveries';
export { testChannel } from './test-channel';
export { updateChannel } from './update-channel';
